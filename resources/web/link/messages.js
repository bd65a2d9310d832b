// What the computer sends: phones/hub.py. The types of `Views` are those of referee/views.

/**
 * @typedef {"seat" | "table" | "watcher"} Role
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {Role} role
 * @property {string} token
 * @property {string} run Another once the table has forgotten which serials it has taken.
 * @property {number} serial The highest that this run has taken from this token.
 * @typedef {{url: string, image: string, prominent: boolean}} Invitation
 * @typedef {object} State
 * @property {"state"} type
 * @property {Views.View} view
 * @property {Invitation | null} invitation
 * @typedef {object} Answer
 * @property {"reply"} type
 * @property {number} serial
 * @property {Views.Reply | null} reply
 * @property {string | null} declined
 * @typedef {Welcome | State | Answer} Message
 */

export {};
