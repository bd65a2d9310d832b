pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import Territoires
import "../kit"

// The version, the credits and the licence notices.
Sheet {
    id: sheet

    required property About about
    // Of `about.notices`, in their order.
    readonly property list<string> titles: ["Territoires", "Qt", "Python", qsTr("Fonts"), qsTr("Libraries")]

    objectName: "aboutSheet"
    title: qsTr("About")
    preferredWidth: 820
    spacing: Theme.space

    RowLayout {
        spacing: Theme.margin

        Picture {
            Layout.preferredWidth: 128
            Layout.preferredHeight: 128
            source: Resources.url("icons/territoires.png")
            sourceSize: Qt.size(Layout.preferredWidth * zoom, Layout.preferredHeight * zoom)
        }

        ColumnLayout {
            Heading {
                text: `Territoires ${sheet.about.version}`
                size: Theme.large
            }

            Paragraph {
                text: qsTr("The expansion is by Gus&Co; 7 Wonders is by Antoine Bauza and Repos Production. This app is unofficial and free. Its map is drawn from Natural Earth, and it uses Qt under the GNU LGPL, version 3.")
            }
        }
    }

    Paragraph {
        text: qsTr("German, Spanish and Italian are model-translated: no native speaker has checked them.")
    }

    Caption {
        text: qsTr("Games, settings and logs are kept in {path}").replace("{path}", () => sheet.about.folder)
    }

    Section {
        title: qsTr("Licences")

        Flow {
            Layout.fillWidth: true
            spacing: Theme.gap

            Repeater {
                model: sheet.about.notices

                Button {
                    required property int index
                    required property string modelData

                    objectName: `licence.${modelData}`
                    text: sheet.titles[index]
                    onClicked: {
                        notice.name = modelData;
                        notice.title = text;
                        notice.open();
                    }
                }
            }
        }
    }

    Sheet {
        id: notice

        property string name

        objectName: "notice"
        preferredWidth: 860

        Repeater {
            model: notice.opened ? sheet.about.notice(notice.name).split("\n\n") : []

            Paragraph {
                required property string modelData

                text: modelData
                size: Theme.small
            }
        }
    }
}
