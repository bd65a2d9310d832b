pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The first screen, when no game is under way. `history` is the window's History.
Rectangle {
    id: home

    required property Session session
    required property var history
    readonly property var view: session.view.evening.home
    readonly property bool upright: height > width

    component Entry: Button {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        padding: Theme.gap
    }

    objectName: "home"
    color: Theme.night

    HomeScene {
        anchors.fill: parent
        upright: home.upright
    }

    Button {
        objectName: "menu"
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.space
        radius: height / 2
        color: Theme.night
        icon: "menu"
        label: qsTr("Menu")
        onClicked: home.session.requested("menu")
    }

    ColumnLayout {
        id: column

        x: 2 * Theme.space
        y: home.upright ? parent.height - height - Theme.margin : (parent.height - height) / 2
        width: home.upright ? parent.width - 2 * x : 380
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: "Territoires"
            size: Theme.huge
            serif: true
            bold: true
            fit: true
            Accessible.role: Accessible.Heading
        }

        Label {
            Layout.fillWidth: true
            Layout.topMargin: -Theme.space
            Layout.bottomMargin: Theme.space
            text: qsTr("The common board for the 7 Wonders fan expansion").replace("7 Wonders", "7\u00a0Wonders")
            size: Theme.large
            serif: true
            color: Theme.paleGold
        }

        Button {
            objectName: "resume"
            Layout.fillWidth: true
            visible: home.view.resume !== null
            look: Button.Gold
            text: home.view.resume?.label ?? ""
            Accessible.description: home.view.waiting
            onClicked: home.session.send(home.view.resume.intent)
        }

        Button {
            objectName: "new"
            Layout.fillWidth: true
            look: home.view.resume ? Button.Plain : Button.Gold
            text: qsTr("New game")
            onClicked: home.session.requested("new")
        }

        GridLayout {
            Layout.topMargin: Theme.gap
            columns: 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Entry {
                objectName: "practice"
                icon: "play"
                text: qsTr("Practice round")
                onClicked: home.session.requested("practice")
            }

            Entry {
                objectName: "rules"
                icon: "book"
                text: qsTr("Rules")
                onClicked: home.session.requested("rules")
            }

            Entry {
                objectName: "past"
                icon: "clock"
                text: qsTr("Past games")
                onClicked: home.session.send(home.session.view.evening.past_games)
            }

            Entry {
                objectName: "records"
                icon: "chart"
                text: qsTr("Records")
                onClicked: home.session.send(home.session.view.evening.records)
            }

            Entry {
                objectName: "demo"
                look: Button.Outline
                text: qsTr("See a game under way")
                size: Theme.small
                onClicked: home.session.requested("demo")
            }

            Entry {
                objectName: "settings"
                look: Button.Outline
                text: qsTr("Language and settings")
                size: Theme.small
                onClicked: home.session.requested("settings")
            }
        }

        Label {
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
            text: qsTr("An expansion by Gus&Co. Unofficial and free; you need the 7 Wonders box.").replace("7 Wonders", "7\u00a0Wonders")
            size: Theme.small
            color: Theme.mist
        }
    }

    Loader {
        x: home.upright ? column.x : column.x + column.width + 2 * Theme.margin
        y: (home.upright ? column.y : parent.height) - height - Theme.space
        width: parent.width - x - (home.upright ? column.x : Theme.space)
        sourceComponent: home.history.latestGames
    }
}
