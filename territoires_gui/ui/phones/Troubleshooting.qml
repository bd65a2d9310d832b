pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// What to check when no phone arrives.
ColumnLayout {
    id: checks

    property int port
    readonly property string network: qsTr("The phone is on this computer’s Wi-Fi, with no VPN.")
    readonly property string firewall: qsTr("This computer’s firewall lets Territoires in, on port {port}.")
    readonly property string guests: qsTr("It is not a guest or hotel network, which keeps devices apart. A phone’s hotspot will do instead.")

    spacing: Theme.space

    Repeater {
        model: [checks.network, checks.firewall.replace("{port}", checks.port), checks.guests]

        RowLayout {
            id: check

            required property int index
            required property string modelData

            spacing: Theme.space

            Coin {
                Layout.preferredWidth: size
                Layout.preferredHeight: size
                text: check.index + 1
            }

            Paragraph {
                Layout.minimumHeight: Theme.target
                text: check.modelData
            }
        }
    }
}
