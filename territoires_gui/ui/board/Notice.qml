pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The referee's latest notice. It stays until it is answered, dismissed or out of date.
Box {
    id: card

    required property Session session
    required property list<Views.Notice> notices
    readonly property Views.Notice notice: notices[notices.length - 1] ?? null
    readonly property bool narrow: width < 480

    objectName: "notice"
    implicitHeight: grid.implicitHeight + Theme.gap
    visible: notice !== null
    radius: Theme.radius
    color: Theme.paper
    border.color: Theme.gold
    border.width: 2

    // Keeps taps from the map beneath.
    Tappable {
        anchors.fill: parent
        activeFocusOnTab: false
        Accessible.ignored: true
    }

    GridLayout {
        id: grid

        x: Theme.space
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - Theme.space - Theme.tight
        rowSpacing: Theme.tight

        Label {
            Layout.fillWidth: true
            Layout.minimumHeight: Theme.target
            text: card.notice?.text ?? ""
            color: Theme.ink
        }

        Button {
            objectName: "notice.offer"
            Layout.row: card.narrow ? 1 : 0
            Layout.column: card.narrow ? 0 : 1
            Layout.bottomMargin: card.narrow ? Theme.gap : 0
            Layout.maximumWidth: card.width - Theme.bar - Theme.space
            visible: Boolean(card.notice?.offer)
            text: card.notice?.offer?.label ?? ""
            meaning: String(card.notice?.id)
            onClicked: card.session.send(card.notice.offer.intent)
        }

        Button {
            objectName: "notice.dismiss"
            Layout.row: 0
            Layout.column: 2
            Layout.alignment: Qt.AlignTop
            visible: Boolean(card.notice?.dismiss)
            look: Button.Bare
            ink: Theme.ink
            icon: card.notices.length > 1 && !card.notice?.offer ? "next" : "close"
            label: qsTr("Close")
            meaning: String(card.notice?.id)
            onClicked: card.session.send(card.notice.dismiss)
        }
    }
}
