"""A game in play: the session on screen, with its curtain, dialogs and ending."""
