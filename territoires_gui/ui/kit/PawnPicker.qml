pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts

// Every colour and every emblem, each tried on this pawn. `part` is "colour" or "emblem".
GridLayout {
    id: picker

    property string colour
    property string emblem
    // Discs alone, in the least height.
    property bool compact: false
    readonly property int discSize: compact ? 36 : 42
    readonly property int discRoom: compact ? Theme.target : Math.max(Theme.target, 60)
    readonly property list<string> colours: ["red", "blue", "yellow", "green", "purple", "white", "pink", "black"]
    readonly property list<string> colourNames: [qsTr("Red"), qsTr("Blue"), qsTr("Yellow"), qsTr("Green"), qsTr("Purple"), qsTr("White"), qsTr("Pink"), qsTr("Black")]
    readonly property list<string> emblems: ["triangle", "diamond", "star", "hexagon", "moon", "crown", "ring", "bolt"]
    readonly property list<string> emblemNames: [qsTr("Triangle"), qsTr("Diamond"), qsTr("Star"), qsTr("Hexagon"), qsTr("Moon"), qsTr("Crown"), qsTr("Ring"), qsTr("Lightning")]

    signal picked(string part, string value)

    columns: 8
    columnSpacing: Theme.tight
    rowSpacing: compact ? 0 : Theme.gap
    Accessible.role: Accessible.Grouping
    Accessible.ignored: !enabled
    Accessible.name: qsTr("Pawn")

    Repeater {
        model: [...picker.colours, ...picker.emblems]

        Tappable {
            id: choice

            required property string modelData
            required property int index
            readonly property bool isColour: index < picker.colours.length
            readonly property bool standing: isColour && !picker.compact
            readonly property bool chosen: modelData === picker.colour || modelData === picker.emblem

            objectName: modelData
            Layout.fillWidth: true
            implicitHeight: standing ? 96 : picker.discRoom
            label: [...picker.colourNames, ...picker.emblemNames][index]
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: chosen
            onClicked: picker.picked(isColour ? "colour" : "emblem", modelData)

            Box {
                anchors.fill: parent
                radius: Theme.radius
                color: choice.chosen || choice.hovered ? Theme.raised : "transparent"
                border.color: choice.chosen ? Theme.paper : "transparent"
                border.width: 2
            }

            Pawn {
                anchors.centerIn: parent
                size: choice.standing ? 76 : picker.discSize
                standing: choice.standing
                colour: choice.isColour ? choice.modelData : picker.colour
                emblem: choice.isColour ? picker.emblem : choice.modelData
            }
        }
    }
}
