pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// One player's scores, game after game.
Item {
    id: chart

    required property Views.ScoreChart scores
    readonly property int count: scores.totals.length
    readonly property int step: 10 * Math.ceil(Math.max(1, scores.most - scores.least) / 40)
    readonly property int floor: step * Math.floor(scores.least / step)
    readonly property int ceiling: Math.max(floor + step, step * Math.ceil(scores.most / step))
    readonly property list<point> spots: scores.totals.map((total, index) => Qt.point(plot.width * (count > 1 ? index / (count - 1) : 0.5), level(total)))

    function level(total: real): real {
        return plot.height * (ceiling - total) / (ceiling - floor);
    }

    implicitHeight: 170
    Accessible.role: Accessible.Chart
    Accessible.ignored: !enabled
    Accessible.name: scores.spoken

    Item {
        id: plot

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.leftMargin: 40
        anchors.bottomMargin: 2 * Theme.space

        Repeater {
            model: (chart.ceiling - chart.floor) / chart.step + 1

            Box {
                id: rule

                required property int index
                readonly property int total: chart.floor + index * chart.step

                y: chart.level(total)
                width: plot.width
                height: 1
                color: Theme.raised

                Mark {
                    x: -width - Theme.inset
                    anchors.verticalCenter: parent.verticalCenter
                    text: String(rule.total).replace("-", "−")
                }
            }
        }

        Row {
            y: chart.level(chart.scores.mean)
            spacing: Theme.gap

            Repeater {
                model: Math.max(0, Math.floor(plot.width / Theme.space))

                Rectangle {
                    width: Theme.gap
                    height: 1.5
                    color: Theme.edge
                }
            }
        }

        // Not a Shape, which the software renderer fails to clip once it is scrolled out of sight.
        Repeater {
            model: chart.count

            Item {
                id: game

                required property int index
                readonly property bool won: chart.scores.won[index] ?? false
                readonly property point spot: chart.spots[index] ?? Qt.point(0, 0)
                readonly property point next: chart.spots[index + 1] ?? spot

                x: spot.x
                y: spot.y

                Rectangle {
                    x: -width / 2
                    width: Theme.gap
                    height: plot.height - game.y
                    color: Qt.alpha(game.won ? Theme.gold : Theme.paper, game.won ? 0.25 : 0.07)
                }

                Rectangle {
                    y: -height / 2
                    width: Math.hypot(game.next.x - game.x, game.next.y - game.y)
                    height: 2
                    rotation: Math.atan2(game.next.y - game.y, game.next.x - game.x) * 180 / Math.PI
                    transformOrigin: Item.Left
                    antialiasing: true
                    color: Theme.paper
                }

                Box {
                    anchors.centerIn: parent
                    width: game.won ? 14 : 8
                    height: width
                    radius: width / 2
                    color: game.won ? Theme.gold : Theme.paper
                }
            }
        }
    }

    Mark {
        anchors.left: plot.left
        anchors.bottom: parent.bottom
        text: chart.scores.first
    }

    Mark {
        anchors.right: plot.right
        anchors.bottom: parent.bottom
        text: chart.scores.last
    }

    component Mark: Caption {
        Accessible.ignored: true
    }
}
