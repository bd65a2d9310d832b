pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// For a RowLayout: a button for each neighbour, which swaps a player's seat with theirs.
Repeater {
    id: swaps

    required property Session session
    required property Views.View view
    required property int seat
    readonly property list<int> order: view.order
    readonly property string purpose: qsTr("Swap seats with")

    // Flat, the next seat clockwise is on a player's left; upright, its mat is on the right.
    model: session.flat ? [1, -1] : [-1, 1]

    Button {
        required property int modelData
        required property int index
        readonly property int other: swaps.order[(swaps.order.indexOf(swaps.seat) + modelData + swaps.order.length) % swaps.order.length]

        objectName: modelData < 0 ? "seating.earlier" : "seating.later"
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        visible: modelData > 0 || swaps.order.length > 2
        icon: index === 0 ? "back" : "next"
        text: swaps.view.seats[other]?.name ?? ""
        label: `${swaps.purpose} ${text}`
        onClicked: {
            const order = Array.from(swaps.order);
            order[swaps.order.indexOf(swaps.seat)] = other;
            order[swaps.order.indexOf(other)] = swaps.seat;
            swaps.session.send(swaps.view.corrections.reseat.withOrder(order));
        }
    }
}
