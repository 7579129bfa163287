"""Playing through a campaign: its games, the player’s growing deck, and feats."""
