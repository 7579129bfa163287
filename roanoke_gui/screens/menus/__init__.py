"""The title, and the menus that lead to a game."""
