"""The watch-only board, for a second screen or a browser."""
