pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The rules: at a glance, the total, each rule with its rulings, and the house rules.
Layer {
    id: sheet

    enum Page {
        Glance,
        Total,
        Rulings,
        House
    }

    required property var book
    required property Session session
    // From manual.py, read as the sheet opens.
    property var manual: null
    property int page: RulesSheet.Glance
    property string rule: "R1"
    readonly property string title: qsTr("Rules")
    readonly property bool upright: height > width

    // Opens at the rule that decided the verdict on show.
    function explain(): void {
        open();
        if (manual.verdict)
            turnTo(manual.verdict.keys[0]);
    }

    function turnTo(key: string): void {
        const house = manual.house.some(each => each.key === key);
        if (!house)
            rule = key;
        page = house ? RulesSheet.House : RulesSheet.Rulings;
    }

    objectName: "rulesSheet"
    veil: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    onEscaped: close()
    onTitleChanged: {
        // The language has changed.
        if (opened)
            manual = JSON.parse(book.pages());
    }
    onOpenedChanged: {
        if (opened) {
            manual = JSON.parse(book.pages());
            page = RulesSheet.Glance;
        }
        pages.active = opened;
    }

    Loader {
        id: pages

        anchors.fill: parent
        anchors.margins: Theme.space
        active: false
        focus: true

        sourceComponent: ColumnLayout {
            spacing: Theme.space

            Keys.forwardTo: [body.item]

            RowLayout {
                spacing: Theme.space

                Label {
                    visible: !sheet.upright
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: Theme.gap
                    text: sheet.title
                    size: Theme.heading
                    serif: true
                    bold: true
                    color: Theme.paleGold
                    Accessible.role: Accessible.Heading
                }

                Tabs {
                    objectName: "rules.tab"
                    Layout.fillWidth: true
                    texts: [qsTr("At a glance"), qsTr("The total"), qsTr("Rule by rule"), qsTr("House rules")]
                    current: sheet.page
                    onChosen: index => sheet.page = index
                }

                Button {
                    objectName: "close"
                    look: Button.Outline
                    icon: "close"
                    label: qsTr("Close")
                    onClicked: sheet.close()
                }
            }

            Loader {
                id: body

                Layout.fillWidth: true
                Layout.fillHeight: true
                sourceComponent: [glance, total, rulings, house][sheet.page]
            }
        }
    }

    Component {
        id: glance

        Glance {
            manual: sheet.manual
            upright: sheet.upright
            hintsGone: sheet.session.view.evening.hints_gone
            onHintsAsked: {
                sheet.session.send(sheet.session.view.evening.show_hints);
                sheet.close();
            }
            onPracticeAsked: {
                sheet.session.requested("practice");
                sheet.close();
            }
        }
    }

    Component {
        id: total

        TotalPage {
            manual: sheet.manual
        }
    }

    Component {
        id: rulings

        Rulings {
            manual: sheet.manual
            current: sheet.rule
            onChosen: key => sheet.turnTo(key)
        }
    }

    Component {
        id: house

        HouseRules {
            manual: sheet.manual
        }
    }
}
