pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// The auction on an upright screen: it rises from the bottom, and leaves the land in sight above.
Item {
    id: upright

    required property ShownAuction shown
    readonly property int count: shown.count
    readonly property bool narrow: width < 900
    readonly property bool watching: shown.session.watchOnly
    // The display is read from across the room.
    readonly property bool grand: watching && count < 6
    readonly property bool fists: shown.realCoins && !shown.verdict
    readonly property int across: narrow && count > (fists ? 3 : 4) ? 2 : 1
    // The usual auction leaves most of the screen to its land.
    readonly property bool duel: count === 2 && !watching
    readonly property int headlineSize: Theme.title + (grand ? Theme.gap : 0)
    readonly property real headlineHeight: headlineSize * (duel ? 1.25 : 1.45)
    readonly property real footerHeight: {
        if (narrow)
            return 2 * Theme.bar;
        return duel ? Theme.goldTarget : Theme.bar + (grand ? 2 * Theme.space : Theme.gap);
    }
    // The height that each contender may have, between the headline and the footer.
    readonly property real share: (height - headlineHeight - footerHeight - 2 * Theme.gap) / count
    // Too many for a low window: the words and the buttons go beside them.
    readonly property bool crowded: !narrow && share < Theme.target + Theme.tight
    readonly property real pitch: {
        if (narrow)
            return (across === 2 || fists ? 3 : 2) * Theme.target + (fists ? 64 : 52);
        if (duel && !shown.realCoins && !shown.auction.rows.some(row => row.status === "standing"))
            return 96;
        if (share >= 2 * Theme.target + 12)
            return Math.min(share, 2 * Theme.target + (watching ? 36 : 16));
        return Math.max(Theme.target + Theme.tight, Math.min(share, watching ? 88 : 64));
    }
    readonly property rect clearing: Qt.rect(0, 0, width, Math.max(0, content.y + Theme.gap))

    Rectangle {
        anchors.bottom: ground.top
        width: parent.width
        height: upright.duel ? Theme.heading : Theme.bar

        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.alpha(ground.color, 0)
            }

            GradientStop {
                position: 1
                color: ground.color
            }
        }
    }

    Rectangle {
        id: ground

        anchors.fill: parent
        anchors.topMargin: content.y + (upright.duel ? Theme.gap : Theme.space)
        color: Qt.alpha(Theme.night, 0.92)
    }

    Item {
        id: content

        readonly property real spacing: upright.pitch < 2 * Theme.target && !upright.duel ? Theme.tight : Theme.gap - 2
        readonly property real rowsHeight: Math.ceil(upright.count / upright.across) * upright.pitch - spacing
        readonly property real side: upright.crowded ? 4 * Theme.target : 0

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.tight
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - 2 * (upright.narrow ? Theme.tight : Theme.space), 1240)
        height: rowsHeight + (upright.crowded ? 0 : upright.headlineHeight + upright.footerHeight + 2 * Theme.tight)

        Loader {
            width: parent.width
            height: upright.headlineHeight
            active: !upright.crowded

            sourceComponent: Headline {
                shown: upright.shown
                size: upright.headlineSize
            }
        }

        Grid {
            y: upright.crowded ? 0 : upright.headlineHeight + Theme.tight
            columns: upright.across
            spacing: content.spacing

            Repeater {
                model: upright.narrow ? 0 : upright.count

                ContenderRow {
                    width: content.width - content.side
                    height: upright.pitch - content.spacing
                    shown: upright.shown
                }
            }

            Repeater {
                model: upright.narrow ? upright.count : 0

                ContenderCard {
                    width: (content.width + content.spacing) / upright.across - content.spacing
                    height: upright.pitch - content.spacing
                    shown: upright.shown
                }
            }
        }

        Loader {
            anchors.right: parent.right
            width: content.side - Theme.gap
            height: parent.height
            active: upright.crowded

            sourceComponent: AuctionPanel {
                shown: upright.shown
                columns: 1
            }
        }

        Loader {
            anchors.bottom: parent.bottom
            width: parent.width
            height: upright.footerHeight
            active: !upright.crowded

            sourceComponent: Item {
                id: footer

                states: State {
                    name: "stacked"
                    when: upright.narrow

                    PropertyChanges {
                        words.width: footer.width
                        words.height: footer.height / 2
                        buttons.x: (footer.width - buttons.width) / 2
                        buttons.anchors.verticalCenterOffset: footer.height / 4
                    }
                }

                Instructions {
                    id: words

                    width: buttons.visible ? buttons.x - Theme.space : footer.width
                    height: footer.height
                    shown: upright.shown
                    size: upright.watching ? Theme.heading : Theme.large + 2 * !upright.duel
                    align: upright.watching || upright.narrow ? Text.AlignHCenter : Text.AlignLeft
                }

                AuctionButtons {
                    id: buttons

                    x: footer.width - width
                    anchors.verticalCenter: parent.verticalCenter
                    shown: upright.shown
                }
            }
        }
    }
}
