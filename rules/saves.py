"""The save format: a setup, a starting position, and every move since."""

import base64
import json
import re
from typing import Any, Final

from pydantic import Field

from rules.base.files import MOST_DEPTH, BadInput, Document
from rules.base.language import _
from rules.base.terms import Seat
from rules.content.model import Model
from rules.content.setup import Setup
from rules.core.position import Position

FORMAT_VERSION: Final = 1
MOST_SAVE_BYTES: Final = 2 * 1024 * 1024
MOST_TURNS: Final = 10_000


class Save(Model):
    game: str
    version: int
    # What the window keeps with a game: names, date, notes. The rules never read it.
    session: dict[str, Any] = Field(default_factory=dict)
    conceded: Seat | None = None
    turns: tuple[str, ...] = Field(max_length=MOST_TURNS)  # each one's moves, with commas between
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
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise BadInput(_("The save has no valid format version."))
    if version > FORMAT_VERSION:
        raise BadInput(_("The save is from a newer version of Roanoke. Update to open it."))
    return Document(data, _("The save is damaged")).as_a(Save)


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
