"""Serving each seat's secrets to a phone's browser. No pygame."""
