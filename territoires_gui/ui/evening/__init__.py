"""Round a game: its score pad and podium, its chronicle, past games and the rules."""
