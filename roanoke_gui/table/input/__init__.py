"""From a gesture at the table to a move."""
