"""The player's decks in the window: the builder, trials, files, the clipboard and packs."""
