"""Cards, villagers, scenarios and decks: their shape in files, and loading them."""
