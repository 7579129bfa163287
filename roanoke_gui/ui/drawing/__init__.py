"""Pixels: colours, text, pictures and shapes. Nothing in here knows about a game in play."""
