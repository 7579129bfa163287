"""All that a phone may say: small JSON objects. What it is sent is in `page.py`."""

import json
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, field_validator

from roanoke_gui.session.notes import VillagerNote
from rules.base.terms import VILLAGERS

MOST_MESSAGE_BYTES: Final = 1024


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Hello(_Message):
    """The first message. A browser makes up its `device` once, and keeps it."""

    type: Literal["hello"]
    device: str = Field(pattern=r"^[0-9a-f]{32}$")


class Ping(_Message):
    """A page cannot see the socket's own pings, so it finds a lost network by these."""

    type: Literal["ping"]


class Tap(_Message):
    type: Literal["tap"]
    ticket: int
    move: str


class AskForHint(_Message):
    type: Literal["hint"]


class WriteNote(_Message):
    type: Literal["note"]
    villager: str
    entry: VillagerNote

    @field_validator("villager")
    @classmethod
    def _is_a_villager(cls, villager: str) -> str:
        if villager not in VILLAGERS:
            raise ValueError(villager)
        return villager


Request = Tap | AskForHint | WriteNote  # those that reach the game
Message = Hello | Ping | Request
_READER: Final[TypeAdapter[Message]] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read(data: str | bytes) -> Message | None:
    """None for anything else."""
    if not isinstance(data, str) or len(data) > MOST_MESSAGE_BYTES:
        return None
    try:
        return _READER.validate_json(data)
    except ValidationError:
        return None


def write(kind: Literal["page", "notice", "farewell", "pong"], **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))
