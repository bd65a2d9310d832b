import QtQuick
import "../views" as Views

// A bid until it is sealed. Only `digits` knows it, and nothing draws that unless `peeking`.
QtObject {
    id: choice

    // Null once the auction is void.
    property Views.BidPad offered: null
    property string digits
    readonly property bool made: digits !== ""
    // "3,5" is no bid, and is refused like any other: it must not pass for 35.
    readonly property int coins: /^\d+\+?$/.test(digits) ? parseInt(digits, 10) : 0
    // "I have more" was said. The higher coins show only until one is chosen.
    property bool more: false
    property bool showsMore: false
    property bool showsDigits: false
    readonly property Views.Keys keys: {
        if (showsDigits)
            return offered?.digit_keys ?? null;
        return (showsMore && offered?.more_keys || offered?.keys) ?? null;
    }
    // The next digit goes on the number, rather than starting afresh.
    property bool typing: false
    property bool peeking: false
    property string refusal

    function erase(): void {
        set("", false);
    }

    function reset(): void {
        more = showsDigits = false;
        erase();
    }

    function set(chosen: string, typed: bool): void {
        digits = chosen;
        typing = typed;
        refusal = "";
        peeking = showsMore = false;
    }

    function type(key: string): void {
        // Five digits are already more than any purse.
        set(`${typing ? digits : ""}${key}`.replace(/^0(?=\d)/, "").slice(0, 5), true);
    }

    function haveMore(): void {
        const again = showsMore;
        erase();
        more = true;
        showsMore = !again;
        showsDigits = showsDigits || again;
    }
}
