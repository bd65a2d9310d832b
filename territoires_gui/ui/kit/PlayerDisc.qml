import "../views" as Views

// A player's pawn, seen from above. It is blank for nobody.
Pawn {
    required property Views.Seat player

    colour: player?.colour ?? ""
    emblem: player?.emblem ?? ""
    standing: false
    size: 36
}
