"""Lessons and puzzles as data, and the search that judges their tasks."""
