import QtQuick
import "../kit"

// A player of past games, to be seated with a tap.
Tappable {
    id: guest

    required property var player

    label: player?.name ?? ""
    enabled: Boolean(player?.intent)
    opacity: enabled ? 1 : 0.45
    radius: height / 2
    implicitWidth: name.x + name.implicitWidth + Theme.space
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: player?.seated ?? false

    Box {
        anchors.fill: parent
        radius: guest.radius
        color: guest.player?.seated ? Theme.paper : guest.hovered ? Theme.edge : Theme.raised
    }

    Pawn {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        size: 32
        standing: false
        colour: guest.player?.colour ?? ""
        emblem: guest.player?.emblem ?? ""
    }

    Label {
        id: name

        x: Theme.target
        height: parent.height
        text: guest.label
        bold: true
        color: guest.player?.seated ? Theme.ink : Theme.paper
        Accessible.ignored: true
    }
}
