import QtQuick
import QtQuick.Layouts
import "../kit"

TappableCard {
    id: item

    required property Action action

    objectName: `menu.${action.name}`
    label: action.text
    enabled: action.available
    implicitHeight: Theme.target
    opacity: enabled ? 1 : Theme.dimmed
    ground: Theme.raised
    litGround: Theme.lit(ground, down)
    card.framed: false
    card.columns: 4
    card.padding: 0
    card.sidePadding: Theme.inset
    card.spacing: Theme.inset
    Accessible.role: action.isSwitch ? Accessible.CheckBox : Accessible.Button
    Accessible.checkable: action.isSwitch
    Accessible.checked: action.on
    Accessible.description: action.keysText
    Accessible.onToggleAction: press()

    Icon {
        name: item.action.icon
        color: Theme.mist
    }

    Field {
        Layout.fillHeight: true
        text: item.label
        lines: 2
    }

    Unspoken {
        visible: !item.action.isSwitch && text !== ""
        text: item.action.keysText
        size: Theme.small
        color: Theme.mist
    }

    TickBox {
        visible: item.action.isSwitch
        checked: item.action.on
    }
}
