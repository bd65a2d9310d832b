"""All round a game: Home, set-up, the launch, saving and hints."""
