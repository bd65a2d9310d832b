pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The rules: at a glance, the total, each rule with its rulings, and the house rules.
Layer {
    id: sheet

    enum Tab {
        Summary,
        Total,
        RuleByRule,
        HouseRules
    }

    required property Session session
    readonly property Views.ManualPages manual: session.view.evening.rules
    property int page: RulesSheet.Summary
    property string rule: "R1"
    readonly property string title: qsTr("Rules")
    readonly property bool upright: height > width
    readonly property Component summary: SummaryPage {
        session: sheet.session
        manual: sheet.manual
        upright: sheet.upright
        onFinished: sheet.close()
    }
    readonly property Component total: TotalPage {
        manual: sheet.manual
    }
    readonly property Component ruleByRule: RuleByRulePage {
        manual: sheet.manual
        current: sheet.rule
        onChosen: key => sheet.turnTo(key)
    }
    readonly property Component houseRules: HouseRulesPage {
        manual: sheet.manual
    }

    // Opens at the rule that decided the verdict on show.
    function explain(): void {
        open();
        if (manual.deciding.length > 0)
            turnTo(manual.deciding[0]);
    }

    function turnTo(key: string): void {
        const house = manual.rules.some(each => each.house && each.key === key);
        if (!house)
            rule = key;
        page = house ? RulesSheet.HouseRules : RulesSheet.RuleByRule;
    }

    objectName: "rulesSheet"
    veil: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    onEscaped: close()
    onOpenedChanged: {
        body.active = false;
        session.send(session.view.evening.show_rules.withOn(opened));
        page = RulesSheet.Summary;
        body.active = opened;
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.space
        spacing: Theme.space
        focus: true
        Keys.forwardTo: [body.item]

        RowLayout {
            spacing: Theme.space

            Heading {
                Layout.fillWidth: false
                visible: !sheet.upright
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                text: sheet.title
                size: Theme.heading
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
            active: false
            sourceComponent: [sheet.summary, sheet.total, sheet.ruleByRule, sheet.houseRules][sheet.page]
        }
    }
}
