"""Ordinary widgets in the theme."""
