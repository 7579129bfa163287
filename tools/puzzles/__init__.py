"""Finds the daily puzzles in simulated games, chooses among them, and proves them."""
