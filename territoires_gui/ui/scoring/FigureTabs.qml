pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// The figures that a row's points come from, when there are several: one is open.
RowLayout {
    id: tabs

    required property ScoreCursor cursor
    readonly property int count: cursor.row?.parts.length > 1 ? cursor.row.parts.length : 0

    visible: count > 0
    spacing: Theme.tight
    uniformCellSizes: true

    Repeater {
        model: tabs.count

        Button {
            id: chip

            required property int index
            readonly property string key: tabs.cursor.row?.parts[index]?.key ?? ""
            readonly property string title: tabs.cursor.row?.parts[index]?.label ?? ""
            readonly property string figure: tabs.cursor.box?.cells[index]?.text ?? ""

            objectName: `part.${key}`
            Layout.fillWidth: true
            radius: Theme.radius
            guard: Guard.none
            selected: tabs.cursor.part === index
            color: selected ? Theme.night : Theme.raised
            ink: Theme.paper
            // Two have room for their names; science's five go by their signs.
            text: tabs.count > 2 ? "" : `${title}  ${figure}`
            size: Theme.small
            label: `${title}, ${figure}`
            onClicked: {
                if (tabs.cursor.keep())
                    tabs.cursor.go(tabs.cursor.row, tabs.cursor.seat, index);
            }

            Box {
                anchors.fill: parent
                visible: chip.selected
                radius: chip.radius
                color: "transparent"
                border.color: Theme.gold
                border.width: 3
            }

            Row {
                anchors.centerIn: parent
                visible: chip.text === ""
                spacing: 2

                Sign {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: name !== ""
                    name: ["compass", "gear", "tablet", "wild"].includes(chip.key) ? chip.key : ""
                }

                Unspoken {
                    anchors.verticalCenter: parent.verticalCenter
                    text: (chip.key === "science" ? "= " : "") + chip.figure
                    color: chip.ink
                    bold: true
                }
            }
        }
    }
}
