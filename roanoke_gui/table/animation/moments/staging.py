"""When each moment's card is turned, and what is heard."""

from typing import Final

from roanoke_gui.table.animation import edits, pawns, tokens
from roanoke_gui.table.animation.card_paths import upright
from roanoke_gui.table.animation.moment import (
    HALF_A_FLIP,
    HEARTBEAT_SECONDS,
    HUSH,
    KNOCKS,
    Moment,
)
from roanoke_gui.table.animation.stage import Stage
from roanoke_gui.table.places import Place
from rules.base.terms import INNOCENTS_TO_LOSE
from rules.core.events import Event

_VERDICT_SECONDS: Final = 2.4
_DRUMS_SECONDS: Final = 1.25  # of the sound `ritual`, before its bells


def eliminate(stage: Stage, event: Event) -> None:
    """The breath is held for twice as long when either answer ends the game."""
    pawns.to_board(stage, event, "eliminate")
    dead = sum(villager.dead for villager in stage.view.villagers.values())
    heartbeats = 2 if dead == INNOCENTS_TO_LOSE - 1 else 1
    turns_at = HUSH + heartbeats * HEARTBEAT_SECONDS + 0.4
    is_witch = not stage.to_come  # an innocent's death is the next event
    stage.sound("accuse")
    for number in range(heartbeats):
        stage.sound("heartbeat", HUSH + number * HEARTBEAT_SECONDS)
    stage.sound("card-flip", turns_at - HALF_A_FLIP)
    stage.sound("eliminate" if is_witch else "knell", turns_at)
    home, seconds = stage.villager(event.villager), turns_at + _VERDICT_SECONDS
    stage.hold(Moment("accusation", event.villager, home, turns_at, seconds, is_witch, is_witch))


def ritual(stage: Stage, event: Event) -> None:
    pawns.to_villager(stage, event)
    stage.end_beat()
    turns_at = 2.2
    stage.sound("favor", 0.3)
    stage.sound("ritual", turns_at - _DRUMS_SECONDS)
    stage.sound("card-flip", turns_at - HALF_A_FLIP)
    home, seconds = stage.villager(event.villager), turns_at + _VERDICT_SECONDS
    stage.hold(Moment("ritual", event.villager, home, turns_at, seconds, True, True))


def unmask(stage: Stage) -> None:
    """After a last move that did not itself show who she is."""
    witch, turns_at = stage.goal.witch_is, 2.9
    stage.sound("heartbeat", HUSH)
    stage.sound("card-flip", turns_at - HALF_A_FLIP)
    stage.sound("eliminate" if stage.goal.winner == "hunter" else "danger", turns_at)
    seconds = turns_at + _VERDICT_SECONDS
    stage.hold(Moment("unmasking", witch, stage.villager(witch), turns_at, seconds, True, True))
    stage.end_beat()


def raid(stage: Stage, event: Event) -> None:
    pawns.to_villager(stage, event)
    stage.sound("raid", KNOCKS[0])
    stage.hold(Moment("raid", event.villager, stage.villager(event.villager), 0.9, 1.8))


def exonerate(stage: Stage, event: Event) -> None:
    """It takes as long, and sounds the same, for whoever sees only the card's back."""
    pawns.to_board_if_spent(stage, event, "exonerate")
    tokens.evidence(stage, event)
    stage.on_landing(edits.table(suspects_drawn=stage.view.suspects_drawn + 1))
    if event.villager:
        stage.on_landing(edits.table(cleared=(*stage.view.cleared, event.villager)))
    deck, turns_at = upright(stage.layout[Place("panel", "suspects")]), 0.85
    stage.sound("card-draw", 0.1)
    stage.sound("exonerate", turns_at)
    stage.hold(Moment("exoneration", event.villager, deck, turns_at, 2.4))
