import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// A rate as a bar, with the games behind it.
RowLayout {
    id: bar

    required property Views.Bar modelData
    property int signSize: 40

    spacing: Theme.inset
    Accessible.role: Accessible.StaticText
    Accessible.ignored: !enabled
    Accessible.name: `${modelData.title}, ${modelData.figure}, ${modelData.note}`

    Pawn {
        visible: bar.modelData.player !== null
        standing: false
        size: 36
        colour: bar.modelData.player?.colour ?? ""
        emblem: bar.modelData.player?.emblem ?? ""
    }

    WonderSign {
        Layout.preferredWidth: size
        Layout.preferredHeight: size
        visible: wonder !== ""
        size: bar.signSize
        wonder: bar.modelData.wonder
    }

    ColumnLayout {
        spacing: 1

        RowLayout {
            Field {
                text: bar.modelData.title
                bold: true
            }

            Unspoken {
                text: bar.modelData.figure
                bold: true
                color: Theme.paleGold
            }
        }

        Box {
            Layout.fillWidth: true
            implicitHeight: Theme.gap
            radius: height / 2
            color: Theme.night

            Box {
                width: parent.width * bar.modelData.share
                height: parent.height
                radius: parent.radius
                color: Theme.gold
            }
        }

        Caption {
            text: bar.modelData.note
            Accessible.ignored: true
        }
    }
}
