"""Pydantic's complaints, in words for someone who is editing a file."""

from typing import Final

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.base.language import N_, _

Problem = tuple[list[str | int], str]  # a place, and what is wrong there

_MOST_PROBLEMS: Final = 30
_WORDS = {
    "missing": N_("is missing"),
    "extra_forbidden": N_("is an unknown key"),
    "misspelt_key": N_("is an unknown key; did you mean {other}?"),
    "invalid_key": N_("is an unknown key"),
    "literal_error": N_("must be {expected}, not {found}"),
    "unknown_effect": N_("is not an effect; an effect has one of the keys {expected}"),
    "greater_than_equal": N_("must be at least {ge}, not {found}"),
    "less_than_equal": N_("must be at most {le}, not {found}"),
    "too_long": N_("has too many entries; the limit is {max_length}"),
    "too_short": N_("must not be empty"),
    "string_too_short": N_("must not be empty"),
    "string_too_long": N_("is too long; the limit is {max_length} letters"),
    "string_pattern_mismatch": N_(
        "must be lower-case words (a to z, 0 to 9) joined by hyphens, not {found}"
    ),
    "int": N_("must be a whole number, not {found}"),
    "bool": N_("must be true or false, not {found}"),
    "string": N_("must be text, not {found}"),
    "tuple": N_("must be a list, not {found}"),
    "list": N_("must be a list, not {found}"),
    "dict": N_("must be a mapping of keys to values, not {found}"),
    "model": N_("must be a mapping of keys to values, not {found}"),
}


def plain_problems(error: ValidationError) -> list[Problem]:
    """The first few mistakes, less those that only follow from another."""
    details = error.errors()[:_MOST_PROBLEMS]
    return [_plain(each) for each in details if not any(_explains(it, each) for it in details)]


def _explains(cause: ErrorDetails, effect: ErrorDetails) -> bool:
    """A wrong key may be why another is missing, and a list is short of its wrong entries."""
    at, within = cause["loc"], effect["loc"]
    if effect["type"] == "missing":
        return cause["type"] == "extra_forbidden" and at[:-1] == within[:-1]
    return len(at) > len(within) and at[: len(within)] == within


def _plain(detail: ErrorDetails) -> Problem:
    place = [key for key in detail["loc"] if isinstance(key, int) or "[" not in key]
    if place and (detail["type"] == "invalid_key" or detail["loc"][-1] == "[key]"):
        place[-1] = str(place[-1])  # a key that is a number, not a place in a list
    kind, context = detail["type"], detail.get("ctx", {})
    if kind == "misspelt_key":
        place.append(context["key"])
    if kind == "value_error":
        return place, str(context["error"])
    words = _WORDS.get(kind) or _WORDS.get(kind.partition("_")[0])
    if words is None:
        return place, detail["msg"]
    others, found, last = str(context.get("expected", "")).rpartition(" or ")
    if found:  # pydantic lists the choices in English
        context["expected"] = _("{others} or {last}").format(others=others, last=last)
    return place, _(words).format(**context, found=_sketch(detail["input"]))


def _sketch(value: object) -> str:
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, int) and abs(value) > 10**30:
        return "…"
    return _("“{text}”").format(text=str(value)[:60])
