"""Lessons and puzzles at the real table, and tips for a first game."""
