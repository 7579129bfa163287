"""The rules at hand: the reference, the card gallery, tooltips and the ways to win."""
