pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// One city in the conflicts: its shields, its cards, and the tokens that it takes.
Box {
    id: city

    required property War war
    required property int index
    // Its shields are the ones being asked for.
    property bool current: false
    // Lines of numbers for its own shields, as at a mat.
    property int lines: 0
    property int angle: 0
    // Shields seldom fall, so its numbers start near those that it had.
    property int least: 0
    readonly property Session session: war.session
    readonly property var army: war.armies[index] ?? null
    readonly property int seat: army?.seat ?? -1
    readonly property var player: session.view?.seats[seat] ?? null
    readonly property bool open: !session.watchOnly && !war.fighting
    readonly property bool roomy: session.watchOnly || Boolean(war.shown?.fought)
    readonly property bool entered: Boolean(army?.entered || war.shown?.fought)
    readonly property string waiting: qsTr("Shields not entered yet")

    signal picked

    objectName: `city.${seat}`
    radius: Theme.radius + Theme.tight
    color: current ? Theme.raised : Theme.panel
    border.color: current ? Theme.paper : war.dealt && army?.victory > 0 ? Theme.gold : Theme.raised
    border.width: current || war.dealt ? 2.5 : 1.5
    Component.onCompleted: least = Math.max(0, (army?.shields.value ?? 0) - (lines > 1 ? 1 : 0))

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap - 2
        spacing: Theme.tight

        Tappable {
            objectName: `shields.${city.seat}`
            Layout.fillWidth: true
            Layout.fillHeight: true
            enabled: city.open && Boolean(city.army?.shields.intent)
            meaning: city.army?.name ?? ""
            label: [city.army?.shields.label, city.army?.shields.text, city.army?.typing || (city.entered ? city.army?.tokens : city.waiting)].join(", ")
            opacity: city.army?.sits_out ? 0.55 : 1
            onClicked: city.picked()

            GridLayout {
                anchors.fill: parent
                columns: 3
                rowSpacing: 0
                columnSpacing: Theme.gap - 2

                Item {
                    implicitWidth: disc.size
                    implicitHeight: disc.size

                    Pawn {
                        id: disc

                        colour: city.player?.colour ?? ""
                        emblem: city.player?.emblem ?? ""
                        standing: false
                        shadow: false
                        size: 34
                    }

                    Sign {
                        name: city.army?.free_city ? "free-city" : ""
                        size: disc.size
                    }
                }

                Label {
                    Layout.fillWidth: true
                    Layout.preferredHeight: disc.size + Theme.tight
                    lines: 2
                    text: city.army?.name ?? ""
                    size: city.roomy ? Theme.heading : Theme.large + 2
                    serif: true
                    bold: true
                    fit: true
                    Accessible.ignored: true
                }

                Coin {
                    Layout.rowSpan: 2
                    Layout.preferredWidth: size
                    Layout.preferredHeight: size
                    name: "shield"
                    size: city.roomy ? 72 : 62
                    text: city.entered ? String(city.army?.shields.value) : city.army?.shields.text ?? ""
                    ink: "white"
                    opacity: city.entered ? 1 : 0.5

                    Box {
                        objectName: city.entered ? `entered.${city.seat}` : ""
                        anchors.right: parent.right
                        anchors.bottom: parent.bottom
                        width: Theme.large
                        height: width
                        radius: width / 2
                        visible: !city.war.shown?.fought && (city.entered || Boolean(city.army?.on_phone || city.army?.typing))
                        color: city.entered && !city.army?.typing ? Theme.laurel : Theme.raised

                        Icon {
                            anchors.centerIn: parent
                            name: city.army?.typing ? "edit" : city.entered ? "check" : "phone"
                            size: Theme.space
                        }
                    }
                }

                Tokens {
                    Layout.columnSpan: 2
                    Layout.leftMargin: Theme.tight
                    war: city.war
                    army: city.army
                    size: city.roomy ? 40 : Theme.heading
                }
            }
        }

        Amounts {
            objectName: `amount.${city.seat}`
            Layout.fillWidth: true
            Layout.preferredHeight: city.lines * Theme.target
            visible: city.lines > 0 && city.open
            least: city.least
            most: city.army?.shields.most ?? 0
            value: city.entered ? city.army?.shields.value ?? -1 : -1
            label: city.army?.shields.label ?? ""
            onOtherAsked: city.session.edit(city.army.shields, city.angle)
            onChosen: value => city.session.send(city.army.shields.intent, {
                    typed: String(value)
                })
        }

        RowLayout {
            Layout.fillHeight: false
            visible: cards.count > 0
            spacing: Theme.tight

            Repeater {
                id: cards

                readonly property var ticks: [city.army?.diplomacy, city.army?.tomyris].filter(tick => tick && (city.open || tick.on))

                model: ticks.length

                CardTick {
                    required property int index

                    objectName: `${tick?.key}.${city.seat}`
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.target
                    Layout.preferredHeight: city.open ? Theme.target : Theme.heading
                    tick: cards.ticks[index] ?? null
                    label: `${city.army?.name}, ${tick?.label}`
                    onClicked: city.session.send(tick.intent)
                }
            }
        }
    }
}
