pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// The tokens that a city has to take from the conflicts just fought.
Box {
    id: tokens

    // Null as it goes.
    required property Views.Army army

    width: row.width + Theme.gap
    height: 30
    visible: army !== null && army.victory + army.defeats > 0
    radius: height / 2
    color: Theme.night
    border.color: Theme.paleGold
    Accessible.role: Accessible.StaticText
    Accessible.ignored: !enabled
    Accessible.name: army ? `${army.name}, ${army.tokens}` : ""

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 2

        Repeater {
            model: tokens.army?.victory ? 1 : 0

            Label {
                height: 22
                leftPadding: height + 2
                rightPadding: Theme.tight
                text: `+${tokens.army?.victory}`
                bold: true
                Accessible.ignored: true

                Sign {
                    name: "victory"
                    size: parent.height
                }
            }
        }

        Repeater {
            model: tokens.army?.defeats ?? 0

            Sign {
                name: "defeat"
                size: 22
            }
        }
    }
}
