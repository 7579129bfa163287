"""The catalogue in use. Text is translated when it is shown, so the language can change."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def install(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue_in_use() -> NullTranslations:
    return _catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else message


def ngettext(singular: str, plural: str, number: int) -> str:
    return _catalogue.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, number: int) -> str:
    return _catalogue.npgettext(context, singular, plural, number)


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be passed to `_` later."""
    return message
