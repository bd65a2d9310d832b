// A view hands out its intents ready-made, and the page adds only what was chosen.

/**
 * @template {Views.Intent} T
 * @param {T} intent
 * @param {NoInfer<Partial<Pick<T, keyof T>>>} chosen
 * @returns {T}
 */
export const filled = (intent, chosen) => ({ ...intent, ...chosen });
