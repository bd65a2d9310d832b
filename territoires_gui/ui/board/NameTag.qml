import QtQuick
import "../kit"

// A name under a pawn. In a crowd it is abbreviated ("Jean-B.", "J.-B.", "Maxim."), never left out.
Pill {
    required property string name

    function forms(): list<string> {
        // Words, and what joins them, in turn.
        const parts = name.split(/([ -]+)/);
        const letters = word => word.match(/(?:[\ud800-\udbff][\udc00-\udfff]|.)[\u0300-\u036f\ufe0f]*/g) ?? [];
        const initials = from => parts.map((part, at) => at % 2 || at < from || letters(part).length < 2 ? part : `${letters(part)[0]}.`).join("");
        const first = letters(parts.find(part => part !== "") ?? "");
        const stumps = first.map((_, at) => `${first.slice(0, first.length - at).join("")}.`);
        // "Player 3" is known by its number.
        const firstName = /\d$/.test(name) ? [] : [parts[0]];
        return [initials(1), ...(parts.length > 1 ? [...firstName, initials(0)] : []), ...stumps];
    }

    // Reading the height makes a binding follow the font.
    function fits(form: string): bool {
        return smallest.height > 0 && smallest.advanceWidth(form) < most - 2 * Theme.tight - 1;
    }

    text: fits(name) ? name : forms().find((form, at, all) => at === all.length - 1 || fits(form)) ?? ""
    size: text.length > 12 ? Theme.tiny : Math.max(Theme.tiny, Theme.small - 1)

    FontMetrics {
        id: smallest

        font.family: Theme.sans
        font.pixelSize: Theme.tiny
        font.bold: true
        font.hintingPreference: Font.PreferNoHinting
    }
}
