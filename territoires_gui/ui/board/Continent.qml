pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// What is written on a continent: its name, what it pays, and who holds it. Flat, for both long sides.
Item {
    id: continent

    required property WorldMap map
    required property Views.Land land
    required property string holder
    required property string colour
    required property real symbolScale
    // A pawn in hand may announce it.
    property bool lit: false
    property bool flat: false
    property bool showsTribute: false
    property int tributeAngle: 0
    // The words of the tribute keep to the right of this.
    property real clearOf: 0
    readonly property string key: land.continent
    readonly property point title: map.mark(key, "title")
    // Where its holder's pawn stands.
    readonly property point foot: map.mark(key, "holder")
    readonly property color ink: land.in_play ? Theme.ink : Theme.mist
    readonly property real discSize: 72 * symbolScale
    readonly property real leastCoin: 1.9 * Theme.tiny

    signal clicked

    // A crowd of challengers pushes the tribute's words away from their camp.
    function tributeShift(overhang: real): real {
        const campSide = Math.sign(Math.trunc((map.mark(key, "camp").x - foot.x) / map.zoom / 100));
        // In a low window, the next continent's camp reaches this far.
        if (campSide === 0 && Theme.unitsPerPixel > 1)
            return Math.max(0, overhang);
        return land.announcers.length > 2 ? -campSide * Math.max(0, overhang) : 0;
    }

    objectName: `wash.${key}`

    component Name: Label {
        anchors.horizontalCenter: parent?.horizontalCenter
        text: continent.land.name
        size: (continent.flat ? 27 : 35) * continent.symbolScale
        serif: true
        bold: true
        color: Qt.alpha(continent.ink, 0.9)
        font.capitalization: Font.AllUppercase
        font.letterSpacing: 5 * continent.symbolScale
        Accessible.ignored: true

        Box {
            objectName: `lit.${continent.key}`
            z: -1
            anchors.fill: parent
            anchors.leftMargin: -Theme.inset
            anchors.rightMargin: -Theme.gap
            anchors.bottomMargin: 2
            visible: continent.lit
            radius: Theme.radius
            color: Theme.paleGold
            border.color: Theme.ink
            border.width: 2.5
        }
    }

    component Holder: Item {
        x: -width / 2
        width: 190 * continent.symbolScale
        height: (continent.flat ? 36 : 44) * continent.symbolScale

        Loader {
            anchors.horizontalCenter: parent.horizontalCenter
            sourceComponent: continent.holder === "" ? unclaimed : ribbon
        }
    }

    Component {
        id: ribbon

        Ribbon {
            implicitHeight: named.height
            most: named.width
            text: continent.holder
        }
    }

    Component {
        id: unclaimed

        Label {
            text: qsTr("Unclaimed")
            size: Math.max(Theme.tiny, 22 * continent.symbolScale)
            serif: true
            color: Theme.sepia
            Accessible.ignored: true
        }
    }

    Tappable {
        anchors.centerIn: heading
        width: Math.max(Theme.target, heading.width)
        height: Math.max(Theme.target, heading.height)
        activeFocusOnTab: false
        Accessible.ignored: true
        onClicked: continent.clicked()
    }

    Column {
        id: heading

        objectName: `title.${continent.key}`
        x: continent.title.x - width / 2
        y: continent.title.y - (continent.flat ? height / 2 - Theme.gap : 24 * continent.symbolScale)

        Name {
            rotation: continent.flat ? 180 : 0
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.tight

            Coin {
                visible: continent.land.in_play
                size: Math.max(continent.leastCoin, 34 * continent.symbolScale)
                text: continent.land.coins
            }

            Coin {
                visible: continent.land.in_play && continent.land.points > 0
                name: "laurel"
                size: Math.max(continent.leastCoin, 36 * continent.symbolScale)
                text: continent.land.points
            }

            Label {
                visible: !continent.land.in_play
                text: continent.land.pays
                size: Math.max(Theme.tiny, 20 * continent.symbolScale)
                serif: true
                color: continent.ink
            }
        }

        Repeater {
            model: continent.flat ? 1 : 0

            Name {}
        }
    }

    Item {
        x: continent.foot.x
        y: continent.foot.y
        visible: continent.land.in_play

        Picture {
            id: ring

            x: -width / 2
            y: continent.flat ? -height : -height - 2
            width: continent.flat ? continent.discSize : 84 * continent.symbolScale
            height: continent.flat ? width : 30 * continent.symbolScale
            source: continent.holder === "" ? Theme.art(continent.flat ? "place-round" : "place") : ""
        }

        Repeater {
            model: continent.flat ? 1 : 0

            Holder {
                // The sea begins just above Africa's place: a ribbon can be read there, but not bare ink.
                readonly property bool ashore: continent.key === "africa" && continent.holder === ""

                y: ashore ? Theme.margin * continent.symbolScale : -continent.discSize - height - Theme.tight
                rotation: 180
            }
        }

        Holder {
            id: named

            y: Theme.tight
        }

        Loader {
            x: Math.max(continent.clearOf - continent.foot.x, Math.min(continent.width - continent.foot.x - width, -width / 2 + continent.tributeShift((width - named.width) / 2)))
            y: named.y + named.height + 2
            active: continent.showsTribute && !continent.flat && continent.land.tribute !== null

            sourceComponent: Pill {
                objectName: `tribute.${continent.land.tribute?.seat}`
                most: 280 * Theme.unitsPerPixel
                text: continent.land.tribute?.text ?? ""
                ink: Theme.paleGold
            }
        }

        // Flat, a threat has taken its place at the mat.
        Loader {
            x: continent.discSize / 2
            y: -(continent.discSize + height) / 2
            active: continent.showsTribute && continent.flat && continent.land.tribute !== null

            sourceComponent: Coin {
                objectName: `tribute.${continent.land.tribute?.seat}`
                size: 36
                rotation: continent.tributeAngle
                text: `+${continent.land.tribute?.coins}`
                Accessible.role: Accessible.StaticText
                Accessible.ignored: !enabled
                Accessible.name: continent.land.tribute?.text ?? ""
            }
        }

        Tappable {
            objectName: `land.${continent.key}`
            x: -width / 2
            y: continent.holder === "" ? ring.y : 0
            width: named.width * 0.8
            height: Math.max(Theme.target, named.y + named.height - y)
            label: continent.land.summary
            meaning: ""
            onClicked: continent.clicked()
        }
    }
}
