"""The player's preferences."""

from rules.content.model import Model


class Settings(Model):
    full_screen: bool = False
    large_text: bool = False
    accept_influence: bool = True  # use a skill that only gains influence without asking
