pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// A contender's pawn and name. Each kind of verdict moves the pawn in its own way.
Tappable {
    id: who

    required property Contender contender
    property bool standing: true
    property int size: Theme.heading
    readonly property string name: contender.player.name
    readonly property string kind: contender.kind
    readonly property real arc: Math.sin(contender.finale * Math.PI)
    // Where a second line could begin.
    readonly property list<int> breaks: name.split("").map((letter, at) => " -".includes(letter) ? at + 1 : 0)
    // The longer line's width at the best of them, for each pixel of the font's size.
    readonly property real widest: Math.min(...breaks.map(at => Math.max(1, natural.advanceWidth(name.slice(0, at).trim()), natural.advanceWidth(name.slice(at))))) / natural.font.pixelSize
    readonly property string action: qsTr("Correct a figure")

    objectName: `who.${contender.seat}`
    enabled: !contender.session.watchOnly && !contender.shown.suspense
    label: `${name}, ${action}`
    onClicked: contender.shown.correctionAsked(contender.seat)

    FontMetrics {
        id: natural

        font.family: Theme.serif
        font.bold: true
        font.pixelSize: Theme.huge
    }

    Pawn {
        id: pawn

        x: Theme.gap * (who.standing && !who.contender.keyed) - (who.kind === "move" ? (1 - who.contender.sweep) * 2 * size : 0)
        anchors.verticalCenter: parent.verticalCenter
        colour: who.contender.player.colour
        emblem: who.contender.player.emblem
        standing: who.standing
        size: who.standing ? who.height * (who.contender.keyed ? 0.6 : 0.9) : Math.min(who.height, 40)
        lift: ["tie", "defence"].includes(who.kind) ? 0 : who.arc

        Loader {
            z: -1
            anchors.centerIn: parent
            active: who.contender.leads && who.kind !== "tie"

            sourceComponent: Sign {
                name: "glow"
                size: pawn.size * 1.5
                scale: who.contender.sweep + who.arc * 1.4
            }
        }

        // A crown for the conqueror, a shield for the defender, crossed swords for a tie.
        Loader {
            active: who.kind !== ""

            sourceComponent: Sign {
                name: ({
                        tie: "swords",
                        defence: "shield"
                    })[who.kind] ?? "crown"
                size: pawn.size * (who.standing ? 0.4 : 0.62)
                x: name === "crown" ? (pawn.width - width) / 2 : pawn.width - width * (0.8 - 0.2 * who.standing)
                y: name === "crown" ? -height * 0.72 - pawn.lift * pawn.size * 0.2 : pawn.height - height
                opacity: Math.min(1, who.contender.finale * 4)
                scale: 1 + 3 * (1 - who.contender.sweep)
            }
        }
    }

    Column {
        id: words

        x: pawn.implicitWidth + (who.standing && !who.contender.keyed ? Theme.margin : Theme.gap)
        anchors.verticalCenter: parent.verticalCenter
        width: who.width - x

        Label {
            width: words.width
            height: Math.min(who.height - (bonus.text ? bonus.implicitHeight : 0), who.size * (who.name.length > 10 ? 2.2 : 1.3))
            text: who.name
            // Qt's own fitting would elide a last line that is too wide.
            size: Math.max(Theme.tiny, Math.min(who.size, 0.95 * width / who.widest))
            serif: true
            bold: true
            fit: true
            lines: 2
            color: who.contender.shown.decided && !who.contender.leads ? Theme.mist : Theme.paper
            Accessible.ignored: true
        }

        Label {
            id: bonus

            width: words.width
            visible: text !== ""
            text: who.contender.keyed ? who.contender.row.strength_text : who.contender.editable ? who.contender.row.bonus_text : ""
            size: who.standing ? Theme.body : Math.max(Theme.tiny, Theme.small - 1)
            fit: true
            color: who.contender.row.guess ? Theme.mist : Theme.paleGold
        }
    }
}
