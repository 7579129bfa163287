"""A character at the table: who plays, and what they say."""

from typing import Final, cast

from roanoke_gui.session.names import Level
from roanoke_gui.session.record import Record
from rules import View
from rules.base.terms import Seat
from rules.bots import Bot, make_bot
from rules.bots.players import STRENGTHS, make_character
from rules.bots.style import STYLES
from rules.content.campaigns import Character, Cue
from rules.core.events import Turn

_WEIGHTIEST_FIRST: Final[tuple[Cue, ...]] = ("innocent", "raid", "favor", "exonerate")


def bot_for(record: Record, seat: Seat) -> Bot:
    level, rival = record.computer[seat], record.character
    if rival is None or level not in STRENGTHS:
        return make_bot(level, record.seed)
    strength = STRENGTHS[level] if rival.strength is None else rival.strength
    return make_character(strength, record.seed, STYLES[rival.style])


def nearest_level(strength: float) -> Level:
    return cast(Level, min(STRENGTHS, key=lambda level: abs(STRENGTHS[level] - strength)))


def cue_for(character: Character, view: View) -> Cue | None:
    """For the start of the player's turn: a thing that has just happened for the first time.

    It reads only the kinds of events, which both players see, so it can tell no secret.
    """
    if view.winner:
        return "won" if view.winner == character.side else "lost"
    if len(view.past_turns) < 2:
        return "greeting"
    new = _cues_in(view.past_turns[-2:]) - _cues_in(view.past_turns[:-2])
    return next((cue for cue in _WEIGHTIEST_FIRST if cue in new and cue in character.remarks), None)


def _cues_in(turns: tuple[Turn, ...]) -> set[str]:
    events = [event for turn in turns for event in turn]
    cues = {"innocent" if event.kind == "death" else event.kind for event in events}
    favored = any(event.kind == "put" and event.token == "favors" for event in events)
    return cues | {"favor"} if favored else cues
