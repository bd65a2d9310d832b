"""The board: map, plaques, pawns and mats, drawn from a state."""
