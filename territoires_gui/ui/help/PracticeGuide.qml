pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The practice round's guide: a strip of parchment under the table, or beside it.
Card {
    id: band

    required property Session session
    required property Views.Guide offered
    required property bool beside
    readonly property int bandHeight: width > 800 ? 84 : 132
    // While true, it goes on showing what it showed.
    property bool held: false
    property Views.Guide guide: offered

    function catchUp(): void {
        if (held || !offered)
            return;
        if (offered.text !== guide.text)
            Accessible.announce(offered.text);
        guide = offered;
    }

    objectName: "guide"
    columns: beside ? 1 : 4
    spacing: beside ? Theme.gap : Theme.space
    sidePadding: Theme.inset
    radius: 0
    color: Theme.paper
    Accessible.role: Accessible.Pane
    Accessible.ignored: !enabled
    Accessible.name: qsTr("Practice round")
    Component.onCompleted: guide = offered // ends the binding
    onOfferedChanged: catchingUp.ask()
    onHeldChanged: catchingUp.ask()

    DeferredCall {
        id: catchingUp

        onTriggered: band.catchUp()
    }

    Box {
        parent: band
        width: band.beside ? 3 : parent.width
        height: band.beside ? parent.height : 3
        color: Theme.deepGold
    }

    Column {
        Layout.fillWidth: band.beside
        Layout.preferredWidth: Theme.unitsPerPixel > 1 ? 164 : 136
        spacing: Theme.tight

        Title {
            objectName: "guide.chapter"
            width: parent.width
            text: band.guide.title
            size: Theme.large
            fit: true
            color: Theme.brick
        }

        Row {
            spacing: Theme.tight

            Repeater {
                model: band.guide.chapters

                Box {
                    required property int index

                    width: band.beside ? Theme.space : Theme.margin
                    height: Theme.gap
                    radius: height / 2
                    color: index <= band.guide.chapter ? Theme.brick : "transparent"
                    border.color: Theme.sepia
                }
            }
        }
    }

    Paragraph {
        objectName: "guide.text"
        Layout.fillHeight: true
        text: band.guide.text
        size: Theme.large
        fit: true
        lines: band.beside ? 20 : 5
        color: Theme.ink
    }

    Button {
        objectName: "guide.act"
        Layout.fillWidth: band.beside
        Layout.minimumWidth: band.beside ? 0 : 140
        enabled: !band.held
        look: band.guide.target ? Button.Plain : Button.Gold
        meaning: band.guide.text
        text: band.guide.action.label
        onClicked: band.session.send(band.offered.action.intent)
    }

    Button {
        objectName: "guide.leave"
        Layout.alignment: Qt.AlignCenter
        look: Button.Bare
        ink: Theme.ink
        icon: "close"
        label: qsTr("Leave the practice round")
        onClicked: band.session.send(band.offered.leave)
    }
}
