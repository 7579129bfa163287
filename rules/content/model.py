"""What every pydantic model of a file has in common."""

import sys
from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated, Any, Final

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from rules.base.files import printable
from rules.base.language import _
from rules.base.terms import Seat

LONGEST_NAME: Final = 40
LONGEST_ID: Final = 60


class Model(BaseModel):
    # Validators are built on first use, which keeps them out of the time to the title menu.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_people_write_it(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = cls.model_fields
        _refuse_misspellings(data, known)
        # A key that is left blank takes its default.
        return {key: value for key, value in data.items() if value is not None or key not in known}


def _refuse_misspellings(given: Collection[object], known: Collection[str]) -> None:
    """Only the first unknown key is looked at; pydantic refuses any that is like none."""
    key = next((key for key in given if key not in known), None)
    if isinstance(key, str):
        unused = [name for name in known if name not in given]
        for other in get_close_matches(key[:LONGEST_ID].lower(), unused, n=1, cutoff=0.7):
            raise PydanticCustomError("misspelt_key", "{key}", {"key": key, "other": other})


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(_("must be a whole number"))
    return value


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _as_one_line(value: object) -> object:
    # YAML reads a name such as 1587 as a number, and `true` as a truth value.
    if isinstance(value, int) and abs(value) < 10**LONGEST_NAME:
        return str(value).lower()
    return one_line(value) if isinstance(value, str) else value


def _not_newer(version: int) -> int:
    if version > 1:
        raise ValueError(_("is from a newer version of Roanoke; update to open it"))
    return version


ANY_CASE: Final = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)
_INTERNED: Final = AfterValidator(sys.intern)  # so that looking one up compares no letters
Side = Annotated[Seat, ANY_CASE]
Whole = Annotated[int, BeforeValidator(_not_a_truth_value)]
Version = Annotated[Whole, Field(ge=1), AfterValidator(_not_newer)]  # of a deck or a pack
Count = Annotated[Whole, Field(ge=1, le=30)]
Price = Annotated[Whole, Field(ge=0, le=30)]
Modifier = Annotated[Whole, Field(ge=-30, le=30)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=LONGEST_ID), _INTERNED]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), BeforeValidator(_as_one_line)]
Summary = Annotated[str, Field(max_length=200), BeforeValidator(_as_one_line)]
Passage = Annotated[str, Field(min_length=1, max_length=400), BeforeValidator(_as_one_line)]
Flavour = Annotated[str, Field(max_length=80), BeforeValidator(_as_one_line)]
