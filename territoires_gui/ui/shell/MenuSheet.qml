pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Three groups, in which every item keeps its place: one that does not apply is only dimmed.
Sheet {
    id: menu

    required property Actions actions
    readonly property bool wide: width > height
    // Too low for a column of eight items, under the title and a heading.
    readonly property bool low: wide && height < 9 * (Theme.target + Theme.tight) + 100
    readonly property bool sideBySide: wide && !low
    readonly property int stackedColumns: wide ? 4 : 2

    objectName: "menuSheet"
    title: qsTr("Menu")
    preferredWidth: low ? 1200 : 1040

    GridLayout {
        columns: menu.sideBySide ? 3 : 1
        columnSpacing: Theme.space
        rowSpacing: menu.low ? Theme.tight : Theme.space

        Repeater {
            model: menu.actions.groups.slice(1)

            Section {
                id: group

                required property Actions.Group modelData

                title: modelData.title
                size: menu.low ? Theme.body : Theme.large
                spacing: menu.low ? Theme.tight : Theme.gap

                SpacedGrid {
                    columns: menu.sideBySide ? 1 : menu.stackedColumns
                    spacing: Theme.tight
                    uniformCellWidths: true

                    Repeater {
                        model: group.modelData.children

                        MenuItem {
                            required property Action modelData

                            Layout.fillWidth: true
                            action: modelData
                            onClicked: {
                                if (!action.isSwitch)
                                    menu.close();
                                menu.actions.run(action);
                            }
                        }
                    }
                }
            }
        }
    }
}
