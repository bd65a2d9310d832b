pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// A player's place: their name and public figures, and a socket for their pawn. Coins stay off it.
Tappable {
    id: mat

    // A Seat of the view.
    required property var player
    // A narrow mat has the name on a line of its own.
    readonly property bool narrow: width < 172
    // The longest names are set closer, to be read whole.
    readonly property bool squeezed: narrow && player.name.length > 17
    readonly property real socketSize: narrow ? 44 : 50
    // From the mat's middle.
    readonly property point socket: Qt.point(hollow.x + (hollow.width - width) / 2, hollow.y + (hollow.height - height) / 2)
    readonly property color colour: Theme.pawns[player.colour].fill
    // Leaves the face to something else, such as a Defend button.
    property bool bare: false

    function cheer(): void {
        glowing.restart();
    }

    label: player.summary
    meaning: ""

    component Figure: Row {
        id: figure

        required property string name
        readonly property var cell: mat.player.figures[name]

        spacing: mat.narrow ? 2 : Theme.tight

        Sign {
            anchors.verticalCenter: parent.verticalCenter
            name: figure.name
            size: mat.narrow ? 16 : 21
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: figure.cell.text
            size: mat.narrow ? Theme.small : Theme.body + 1
            bold: !figure.cell.guess
            color: figure.cell.guess ? Theme.mist : Theme.paper
            Accessible.ignored: true
        }
    }

    Box {
        anchors.fill: parent
        radius: mat.radius
        color: mat.down || mat.hovered ? Theme.raised : Theme.panel
        border.color: mat.player.threat ? Theme.alert : Qt.tint(Theme.raised, Qt.alpha(mat.colour, 0.8))
        border.width: mat.player.threat ? 2.5 : 1.5
    }

    Box {
        id: flash

        anchors.fill: parent
        visible: opacity > 0
        opacity: 0
        radius: mat.radius
        color: Theme.gold

        NumberAnimation {
            id: glowing

            target: flash
            property: "opacity"
            from: 0.5
            to: 0
            duration: Theme.slow
        }
    }

    Box {
        id: hollow

        x: mat.narrow ? Theme.tight : Theme.gap
        y: mat.narrow ? mat.height - height - Theme.tight - 1 : (mat.height - height) / 2
        width: mat.socketSize
        height: width
        radius: width / 2
        color: Theme.night

        Pawn {
            anchors.centerIn: parent
            size: parent.width - Theme.gap
            colour: mat.player.colour
            emblem: mat.player.emblem
            standing: false
            shadow: false
            opacity: 0.3
        }
    }

    ColumnLayout {
        x: mat.squeezed ? Theme.tight : mat.narrow ? Theme.gap : figures.x
        y: mat.narrow ? 2 : Theme.tight
        width: mat.width - x - (mat.squeezed ? Theme.tight : Theme.gap)
        height: figures.y - y
        visible: !mat.bare
        spacing: -Theme.tight

        RowLayout {
            spacing: Theme.tight

            Label {
                objectName: `name.${mat.player.seat}`
                Layout.fillWidth: true
                text: mat.player.name
                size: mat.narrow ? Theme.body : Theme.large
                bold: !mat.squeezed
                fit: true
                font.letterSpacing: mat.squeezed ? -0.4 : 0
                Accessible.ignored: true
            }

            Sign {
                visible: mat.player.tomyris?.on ?? false
                Layout.preferredWidth: size
                Layout.preferredHeight: size
                name: "crown"
                size: 16
            }

            Icon {
                visible: mat.player.present
                name: "phone"
                size: 16
                color: Theme.mist
            }

            Coin {
                visible: !mat.narrow && mat.player.figures.points.value > 0
                Layout.preferredWidth: size
                Layout.preferredHeight: size
                name: "laurel"
                size: 32
                ink: Theme.paper
                text: mat.player.figures.points.text
            }
        }

        Label {
            Layout.fillWidth: true
            leftPadding: monument.width + Theme.tight
            visible: text !== ""
            text: mat.player.wonder
            size: Theme.small - 1
            serif: true
            fit: true
            color: Theme.mist
            Accessible.ignored: true

            WonderSign {
                id: monument

                anchors.verticalCenter: parent.verticalCenter
                wonder: mat.player.wonder_key
                size: 16
            }
        }
    }

    GridLayout {
        id: figures

        readonly property real room: Math.min(160, mat.width - x - Theme.tight)

        x: hollow.x + hollow.width + (mat.narrow ? Theme.tight : Theme.gap)
        y: mat.height - height - (mat.narrow ? Theme.gap - 2 : Theme.gap)
        width: Math.max(room, implicitWidth)
        visible: !mat.bare
        columns: mat.narrow ? 2 : 3
        rowSpacing: 0
        columnSpacing: Theme.tight / 2

        // Two digits and a question mark are set narrower, rather than over the edge.
        transform: Scale {
            xScale: Math.min(1, figures.room / figures.width)
        }

        Figure {
            name: "shields"
        }

        Figure {
            name: "stages"
        }

        Figure {
            name: "defeats"
        }

        Figure {
            visible: mat.narrow
            name: "points"
        }
    }
}
