"""The player's preferences."""

from roanoke_gui.storage.store import Stored


class Settings(Stored):
    full_screen: bool = False
    large_text: bool = False
    accept_influence: bool = True  # use a skill that only gains influence without asking
