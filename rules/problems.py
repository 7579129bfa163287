"""Pydantic's complaints, in words for someone who is editing a file."""

from pydantic import ValidationError

from rules.text.language import N_, _

_WORDS = {
    "missing": N_("is missing"),
    "extra_forbidden": N_("is an unknown key"),
    "invalid_key": N_("is an unknown key"),
    "literal_error": N_("must be {expected}, not {found}"),
    "unknown_effect": N_("is not an effect; an effect has one of the keys {expected}"),
    "greater_than_equal": N_("must be at least {ge}, not {found}"),
    "less_than_equal": N_("must be at most {le}, not {found}"),
    "too_long": N_("has too many entries; the limit is {max_length}"),
    "too_short": N_("must not be empty"),
    "string_too_short": N_("must not be empty"),
    "string_too_long": N_("is too long; the limit is {max_length} letters"),
    "string_pattern_mismatch": N_("must be lower-case words joined by hyphens, not {found}"),
    "int": N_("must be a whole number, not {found}"),
    "bool": N_("must be true or false, not {found}"),
    "string": N_("must be text, not {found}"),
    "tuple": N_("must be a list, not {found}"),
    "list": N_("must be a list, not {found}"),
    "dict": N_("must be a mapping of keys to values, not {found}"),
    "model": N_("must be a mapping of keys to values, not {found}"),
}


def plain_problem(error: ValidationError) -> tuple[list[str | int], str]:
    """The place of the first mistake, and what is wrong there."""
    details = error.errors()
    # A misspelt key is also a missing one, and the misspelling says more.
    detail = next((each for each in details if each["type"] == "extra_forbidden"), details[0])
    place = [key for key in detail["loc"] if isinstance(key, int) or "[" not in key]
    if place and (detail["type"] == "invalid_key" or detail["loc"][-1] == "[key]"):
        place[-1] = str(place[-1])  # a key that is a number, not a place in a list
    kind, context = detail["type"], detail.get("ctx", {})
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
