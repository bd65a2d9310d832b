"""Touchable scene items, and the view that routes fingers and keys to them."""
