"""Past games, game files and the players' records."""
