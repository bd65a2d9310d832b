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
    readonly property int coins: /^\d+$/.test(digits) ? parseInt(digits, 10) : 0
    // For a bid above the highest coin.
    property bool showsDigits: false
    readonly property Views.Keys keys: (showsDigits ? offered?.digit_keys : offered?.keys) ?? null
    // The next digit goes on the number, rather than starting afresh.
    property bool typing: false
    property bool peeking: false
    // A double tap makes 33 of 3, and any sign of that would tell the others. So every bid that is
    // tapped on digits is looked at before it is sealed.
    property bool unchecked: false
    property string refusal

    function erase(): void {
        set("", false);
    }

    function reset(): void {
        showsDigits = false;
        erase();
    }

    function set(chosen: string, typed: bool): void {
        digits = chosen;
        typing = typed;
        refusal = "";
        unchecked = false;
        peeking = false;
    }

    function type(key: string): void {
        // Five digits are already more than any purse.
        set(`${typing ? digits : ""}${key}`.replace(/^0(?=\d)/, "").slice(0, 5), true);
    }

    function askForDigits(): void {
        erase();
        showsDigits = true;
    }

    onPeekingChanged: {
        if (peeking)
            unchecked = false;
    }
}
