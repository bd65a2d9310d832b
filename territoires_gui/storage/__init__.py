"""The save format, the folder of games, and the settings."""
