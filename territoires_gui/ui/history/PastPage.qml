import QtQuick
import "../kit"
import "../views" as Views

// A FullPage over the screen, which Escape leaves too.
Layer {
    id: page

    default property alias content: fullPage.content
    property alias tools: fullPage.tools
    property alias title: fullPage.title
    readonly property alias upright: fullPage.upright
    required property Session session
    // Without one, going back closes the page.
    property Views.Intent back

    Accessible.role: Accessible.Dialog
    Accessible.name: title
    onEscaped: back ? session.send(back) : close()

    FullPage {
        id: fullPage

        anchors.fill: parent
        onBack: page.escaped()
    }
}
