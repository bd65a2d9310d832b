pragma Singleton
import QtQuick

// What Buttons share, or make only when they need it: there are hundreds of them.
QtObject {
    // By look.
    readonly property list<color> grounds: [Theme.raised, Theme.gold, "transparent", "transparent", Theme.brick]
    readonly property FontMetrics metrics: FontMetrics {}
    readonly property Component shade: WaitShade {}

    function textWidth(text: string, font: font): int {
        metrics.font = font;
        return Math.ceil(metrics.advanceWidth(text));
    }
}
