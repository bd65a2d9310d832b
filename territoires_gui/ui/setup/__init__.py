"""The set-up page: who plays, and with which rules."""
