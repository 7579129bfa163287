"""The player's preferences."""

from typing import Annotated, Final, Literal

from pydantic import Field

from roanoke_gui.platform.language import SYSTEM
from roanoke_gui.platform.store import Stored
from rules.content.model import Whole

SETTINGS_FILE: Final = "settings.json"

Speed = Literal["slow", "normal", "fast"]


class Settings(Stored):
    language: Annotated[str, Field(max_length=20)] = SYSTEM  # or a code, such as "pl"
    full_screen: bool = False
    large_text: bool = False
    speed: Speed = "normal"  # of animation
    reduced_motion: bool = False
    volume: Annotated[Whole, Field(ge=0, le=100)] = 80
    music_volume: Annotated[Whole, Field(ge=0, le=100)] = 70
    muted: bool = False
    tooltips: bool = True
    tips: bool = False  # for a first game; the end of the tutorial turns them on
    accept_influence: bool = True  # use a skill that only gains influence without asking
