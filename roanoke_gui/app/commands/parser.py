"""An argument parser that fails in one line, and speaks the player's language."""

import argparse
from typing import Final, NoReturn

from rules.base.language import N_, _

# What argparse itself says in the help, and about the mistakes that this command allows.
_ITS_OWN_WORDS: Final = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("unrecognized arguments: %s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("the following arguments are required: %s"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)


def _translated(message: str) -> str:
    return _(message) if message in _ITS_OWN_WORDS else message


def translate_argparse() -> None:
    """It passes its words through a `_` of its own, and has no other way to be given them."""
    vars(argparse)["_"] = _translated


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")
