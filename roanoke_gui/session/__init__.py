"""A game in play: who owns it, who sits at the screen, and what is answered for them."""
