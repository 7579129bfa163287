"""The save format: a setup, a starting position, and every move since."""

import base64
import json
import re
import zlib
from collections.abc import Callable
from typing import Any, Final

from pydantic import Field

from rules.base.files import MOST_DEPTH, MOST_SAVE_BYTES, BadInput, Document
from rules.base.language import _
from rules.base.terms import TOKENS, VILLAGERS, Seat
from rules.content.model import Model
from rules.content.setup import Setup
from rules.core.position import Position
from rules.core.state import State

FORMAT_VERSION: Final = 3
MOST_TURNS: Final = 10_000

# For each older version, what makes its data that of the next.
_MIGRATIONS: Final[dict[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {
    1: lambda data: data | {"digest": None},
    2: lambda data: data,  # version 3 may hold more effects, and flavour
}


class Save(Model):
    game: str
    version: int
    # What the window keeps with a game: names, date, notes. The rules never read it.
    session: dict[str, Any] = Field(default_factory=dict)
    conceded: Seat | None = None
    turns: tuple[str, ...] = Field(max_length=MOST_TURNS)  # each one's moves, with commas between
    digest: str | None = None  # of the table that the moves led to
    start: str  # a position, sealed
    setup: Setup


def write(save: Save) -> str:
    # Defaults are written too, so that a later change of one cannot change an old game.
    document = save.model_dump(mode="json", exclude={"setup": {"cards"}})
    if not save.session:
        del document["session"]
    document["setup"]["cards"] = {
        card_id: card.model_dump(mode="json", include=card.model_fields_set)
        for card_id, card in save.setup.cards.items()
    }
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read(text: str) -> Save:
    data = _parse(text)
    if not isinstance(data, dict) or data.get("game") != "roanoke":
        raise BadInput(_("This is not a Roanoke save."))
    for version in range(checked_version(data.get("version")), FORMAT_VERSION):
        data = _MIGRATIONS[version](data) | {"version": version + 1}
    return Document(data, _("The save is damaged")).as_a(Save)


def checked_version(version: object) -> int:
    if type(version) is not int or version < 1:
        raise BadInput(_("The save has no valid format version."))
    if version > FORMAT_VERSION:
        raise BadInput(_("The save is from a newer version of Roanoke. Update to open it."))
    return version


def digest(state: State) -> str:
    """A checksum of the table. The suspects are left out, so that no guess can be tried on it.

    Stored saves hold these, so a change to what goes into it needs a new version of the format.
    """
    facts: list[object] = [state.seed, state.turn, state.pawns, state.familiar_pawn, state.ending]
    facts += [state.evidence, len(state.cleared), state.living, state.between_actions]
    facts += [state.tokens(token)[villager] for token in TOKENS for villager in VILLAGERS]
    facts += [sorted(state.pawn_on.items()), sorted(state.investigations.items())]
    facts += [(it.card, it.secrets) for row in sorted(state.rows) for it in state.rows[row]]
    facts += [(it.influence, it.hand, it.deck, it.discard) for it in (state.witch, state.hunter)]
    return f"{zlib.crc32(json.dumps(facts).encode()):08x}"


def seal(position: Position) -> str:
    """Hide the secrets from a glance in a text editor. This is courtesy, not security."""
    return base64.b64encode(json.dumps(position.as_data()).encode()).decode()


def unseal(sealed: str) -> Document:
    source = _("The save's starting position is damaged")
    try:
        return Document(_parse(base64.b64decode(sealed, validate=True).decode()), source)
    except ValueError:
        raise BadInput(f"{source}.") from None


def _parse(text: str) -> Any:
    if not isinstance(text, str):
        raise BadInput(_("This is not a Roanoke save."))
    if len(text) > MOST_SAVE_BYTES:
        problem = _("The save is too large; the limit is {limit} KB.")
        raise BadInput(problem.format(limit=MOST_SAVE_BYTES // 1024))
    text = text.removeprefix("\ufeff").strip()
    if not text:
        raise BadInput(_("The save is empty."))
    unclosed = _unclosed_brackets(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if unclosed and text.startswith("{") and not text.endswith("\n}"):
            raise BadInput(_("The save is cut short.")) from None
        problem = _("The save is not valid JSON at line {line}, column {column}.")
        raise BadInput(problem.format(line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise BadInput(_("The save holds a number that is too long.")) from None


def _unclosed_brackets(text: str) -> int:
    """Count them, refusing any depth that would overflow the JSON reader's stack."""
    depth = 0
    for bracket in re.findall(r'"(?:[^"\\]++|\\.)*+"?|([][{}])', text):
        if bracket:
            depth += 1 if bracket in "[{" else -1
        if depth > MOST_DEPTH:
            problem = _("The save is nested too deeply; the limit is {limit} levels.")
            raise BadInput(problem.format(limit=MOST_DEPTH))
    return depth
