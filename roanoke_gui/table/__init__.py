"""The table: from a view to a layout to pixels, and from a gesture to a move."""
