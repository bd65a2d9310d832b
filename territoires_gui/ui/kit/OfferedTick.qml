import "../views" as Views

// A view's Tick, which sends its intent. It is hidden while there is none.
Tick {
    required property Session session
    required property Views.Tick offer

    objectName: offer?.key ?? ""
    visible: offer !== null
    text: offer?.label ?? ""
    hint: offer?.hint ?? ""
    checked: offer?.on ?? false
    onToggled: session.send(offer.intent)
}
