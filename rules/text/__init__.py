"""The rules in a player's words. Every sentence is whole, and goes through gettext."""
