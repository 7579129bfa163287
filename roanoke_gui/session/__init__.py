"""A game being played: its players, and what the screen may show. Nothing here uses pygame."""
