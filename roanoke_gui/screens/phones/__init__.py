"""A game with phones as hands: their links, and the table that waits for them."""
