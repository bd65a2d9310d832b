pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The practice round's guide: a strip of parchment under the table.
Box {
    id: band

    required property var offered
    // While true, it goes on showing what it showed.
    property bool held: false
    property var guide: null

    signal acted
    signal quit

    function catchUp(): void {
        if (held || !offered)
            return;
        if (offered.text !== guide?.text)
            Accessible.announce(offered.text);
        guide = offered;
    }

    objectName: "guide"
    implicitHeight: width > 800 ? 84 : 132
    color: Theme.paper
    Accessible.role: Accessible.Pane
    Accessible.ignored: !enabled
    Accessible.name: qsTr("Practice round")
    Component.onCompleted: guide = offered
    onOfferedChanged: catchingUp.ask()
    onHeldChanged: catchingUp.ask()

    Soon {
        id: catchingUp

        onTriggered: band.catchUp()
    }

    Box {
        width: parent.width
        height: 3
        color: Theme.deepGold
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.space
        spacing: Theme.space

        Column {
            Layout.preferredWidth: 136
            spacing: Theme.tight

            Label {
                objectName: "guide.chapter"
                width: parent.width
                text: band.guide?.title ?? ""
                size: Theme.large
                serif: true
                bold: true
                fit: true
                color: Theme.brick
            }

            Row {
                spacing: Theme.tight

                Repeater {
                    model: band.guide?.chapters ?? 0

                    Box {
                        required property int index

                        width: Theme.margin
                        height: Theme.gap
                        radius: height / 2
                        color: index <= band.guide.chapter ? Theme.brick : "transparent"
                        border.color: Theme.sepia
                    }
                }
            }
        }

        Label {
            objectName: "guide.text"
            Layout.fillWidth: true
            Layout.fillHeight: true
            text: band.guide?.text ?? ""
            size: Theme.large
            fit: true
            lines: 5
            color: Theme.ink
        }

        Button {
            objectName: "guide.act"
            Layout.minimumWidth: 140
            enabled: !band.held
            look: band.guide?.target ? Button.Plain : Button.Gold
            meaning: band.guide?.text ?? ""
            text: band.guide?.action.label ?? ""
            onClicked: band.acted()
        }

        Button {
            objectName: "guide.leave"
            look: Button.Bare
            ink: Theme.ink
            icon: "close"
            label: qsTr("Leave the practice round")
            onClicked: band.quit()
        }
    }
}
