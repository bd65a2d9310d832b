pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Corrects who holds a continent, and since when, and strikes out its announcements.
Sheet {
    id: sheet

    required property Session session
    required property var view
    required property string continent
    readonly property var land: view.lands.find(each => each.continent === continent)
    readonly property var claims: land.announcers.map(seat => view.seats[seat]).filter(player => player.strike_out)
    // How many turns' tribute to put right.
    property int turns: 0
    // The continent as it was when they were counted, should another device have moved on since.
    property var dated: null
    readonly property var counted: dated ?? land

    function give(seat: var): void {
        if (seat === land.was_holder && turns === 0 || session.send(counted.correct, {
            seat: seat,
            turns: Math.min(turns, counted.turns_back)
        }))
            close();
    }

    objectName: "landSheet"
    title: land.name
    preferredWidth: 640
    dirty: turns > 0
    onTurnsChanged: dated = turns > 0 ? dated ?? land : null
    onKeep: give(land.was_holder)

    Label {
        visible: sheet.claims.length > 0
        text: qsTr("Strike out an announcement")
        size: Theme.large
        bold: true
    }

    GridLayout {
        visible: sheet.claims.length > 0
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: sheet.claims.length

            PlayerButton {
                required property int index

                objectName: `strike.${player?.seat}`
                Layout.preferredWidth: 1
                Layout.fillWidth: true
                look: Button.Outline
                player: sheet.claims[index] ?? null
                name: player?.name ?? ""
                label: `${name}, ${player?.strike_out.label}`
                Accessible.role: Accessible.Button
                Accessible.checkable: false
                onClicked: sheet.session.send(player.strike_out.intent)
            }
        }
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("To announce, drag your pawn to a continent, or tap one then the other.")
        visible: sheet.view.screen === "board" && sheet.claims.length === 0
        size: Theme.small
        color: Theme.mist
    }

    Label {
        Layout.topMargin: Theme.gap
        text: qsTr("Correct its holder")
        size: Theme.large
        bold: true
    }

    RowLayout {
        visible: sheet.land.turns_back > 0
        spacing: Theme.gap

        Label {
            objectName: "since"
            Layout.fillWidth: true
            text: sheet.turns === 0 ? qsTr("From now on. To put past tribute right too, first date it back.") : qsTr("Dated back over %n turn(s), this one included.", "", sheet.turns + sheet.land.turns_back - sheet.counted.turns_back)
            color: sheet.turns === 0 ? Theme.mist : Theme.paleGold
        }

        Button {
            objectName: "since.less"
            enabled: sheet.turns > 0
            guard: Guard.none
            icon: "minus"
            label: qsTr("Later")
            onClicked: sheet.turns--
        }

        Button {
            objectName: "since.more"
            enabled: sheet.turns < sheet.counted.turns_back
            guard: Guard.none
            icon: "plus"
            text: qsTr("Date back")
            onClicked: sheet.turns++
        }
    }

    GridLayout {
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: sheet.view.order.length + 1

            PlayerButton {
                required property int index
                readonly property var seat: sheet.view.order[index] ?? null

                objectName: `holder.${seat ?? "nobody"}`
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                player: sheet.view.seats[seat] ?? null
                name: player?.name ?? qsTr("Nobody")
                selected: seat === sheet.land.was_holder
                onClicked: sheet.give(seat)
            }
        }
    }
}
