"""The table's pixels, from a model of it."""
