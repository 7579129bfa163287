"""What the hunter writes down. It is saved with the game."""

from typing import Annotated, Final, Literal

from pydantic import AfterValidator, Field

from rules.base.language import pgettext
from rules.base.terms import VILLAGERS
from rules.content.model import Id, Model, one_line

Mark = Literal["likely", "unmarked", "unlikely"]
LONGEST_NOTE: Final = 40


class VillagerNote(Model):
    mark: Mark = "unmarked"
    note: Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(one_line)] = ""


Notes = Annotated[dict[Id, VillagerNote], Field(max_length=len(VILLAGERS))]  # by villager


def mark_name(mark: Mark) -> str:
    if mark == "unmarked":
        return "?"
    return pgettext("mark", "Likely") if mark == "likely" else pgettext("mark", "Unlikely")
