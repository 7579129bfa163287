"""From two views of one seat to the beats that lead from the first to the second.

Only the events between them count, so a step that was skipped is like one that was never asked.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.table.animation import card_paths, cards, extras, pawns, piles, tokens
from roanoke_gui.table.animation.beats import Beat, Flight, Pose, TimedSound
from roanoke_gui.table.animation.moments import staging as moments
from roanoke_gui.table.animation.stage import Carried, Stage
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import pawns_in_hand
from roanoke_gui.table.places import Place
from rules import View
from rules.core.events import Event, EventKind, Turn
from rules.core.queries import eliminable, favored_for_ritual

_REPLAY_SECONDS: Final = 5.0  # unless that would be too quick to follow
_MOST_PACE: Final = 2.5
_MOST_READING_PACE: Final = 1.2
_UNDO_SECONDS: Final = 0.35
_PAUSE: Final = 0.14  # after each of somebody else's beats
_MOST_TURNS: Final = 2  # a longer leap is not animated


def _skill(stage: Stage, event: Event) -> None:
    stage.source = stage.villager(event.villager)


def _influence(stage: Stage, event: Event) -> None:
    stage.turn_dial(event.seat, event.amount)
    stage.mark(stage.source or stage.layout[Place("dial", event.seat)])


def _unseen(_stage: Stage, _event: Event) -> None:
    """Nothing on the table shows it."""


STAGING: Final[dict[EventKind, Callable[[Stage, Event], None]]] = {
    "gain-action": pawns.to_space,
    "draw-action": pawns.to_space,
    "visit": pawns.to_villager,
    "raid": moments.raid,
    "ritual": moments.ritual,
    "ready": pawns.ready,
    "evict": pawns.evict,
    "put": tokens.put,
    "move": tokens.put,
    "remove": tokens.remove,
    "pick-up": tokens.pick_up,
    "convert": tokens.convert,
    "evidence": tokens.evidence,
    "eliminate": moments.eliminate,
    "death": tokens.death,
    "play": cards.play,
    "attach": cards.attach,
    "leave": cards.leave,
    "activate": cards.activate,
    "lift": cards.use_up,
    "consume": cards.use_up,
    "use": cards.take_effect,
    "empower": cards.take_effect,
    "pay": cards.take_effect,
    "draw": piles.draw,
    "look": piles.draw,
    "keep": piles.keep,
    "discard": piles.discard,
    "random-discard": piles.discard,
    "shuffle": piles.shuffle,
    "exonerate": moments.exonerate,
    "skill": _skill,
    "influence": _influence,
    "bar-ritual": _unseen,
    "concede": _unseen,
    "time-up": _unseen,
    "seize": piles.discard,
    "search": extras.search,
    "find": extras.take,
    "recover": extras.take,
    "peek": extras.glance,
    "foresee": extras.glance,
    "extra-pawn": extras.extra_pawn,
    "lasting": _unseen,
}


def _share_a_beat(first: Event, second: Event) -> bool:
    if first.kind in ("put", "remove"):
        return (first.kind, first.token) == (second.kind, second.token)
    result = (first.kind, second.kind) in (("gain-action", "influence"), ("draw-action", "draw"))
    return result or tokens.fuses_into(first, second)


def _turns_between(old: View, new: View) -> list[Turn] | None:
    """The rest of the old view's turn, and each turn since. None unless one led to the other."""
    passed = new.turn - old.turn
    if not 0 <= passed <= min(_MOST_TURNS, len(new.past_turns)):
        return None
    first, *later = (*new.past_turns[len(new.past_turns) - passed :], new.this_turn)
    seen = len(old.this_turn)
    return [first[seen:], *later] if first[:seen] == old.this_turn else None


def _staged(stage: Stage, turns: list[Turn]) -> list[Beat]:
    for number, events in enumerate(turns):
        if number:
            pawns.pass_the_turn(stage)
        for at, event in enumerate(events):
            if not (stage.last and _share_a_beat(stage.last, event)):
                stage.end_beat()
            stage.to_come = events[at + 1 :]
            STAGING[event.kind](stage, event)
            stage.told += (event,)
        stage.end_beat()
    return stage.beats


def _paced(beats: list[Beat]) -> list[Beat]:
    """Hurry somebody else's long turn: the cards that are held up least, and a moment never.

    One's own beats keep their pace, for how many come at once may depend on the hand.
    """
    pace = max(1.0, sum(it.seconds + _PAUSE for it in beats if _is_hurried(it)) / _REPLAY_SECONDS)
    return [
        replace(
            beat,
            seconds=beat.seconds + _PAUSE,
            pace=min(pace, _MOST_READING_PACE if beat.exhibit else _MOST_PACE),
        )
        if _is_hurried(beat)
        else beat
        for beat in beats
    ]


def _is_hurried(beat: Beat) -> bool:
    return beat.told is not None and not beat.moment


def _with_warning(beats: list[Beat], old: View, new: View) -> list[Beat]:
    """A bell, as the last token lands, if a ritual or an elimination has become possible."""
    placing = [
        at for at, it in enumerate(beats) if any(cue.effect == "token-put" for cue in it.cues)
    ]
    if placing and (
        set(favored_for_ritual(new)) - set(favored_for_ritual(old))
        or (eliminable(new) and not eliminable(old))
    ):
        beat = beats[placing[-1]]
        beats[placing[-1]] = replace(beat, cues=(*beat.cues, TimedSound(beat.seconds, "danger")))
    return beats


def between(
    old: View, new: View, layout: Layout, carried: Carried | None = None
) -> list[Beat] | None:
    """None if the old view did not lead to the new one."""
    turns = _turns_between(old, new)
    if turns is None:
        return None
    stage = Stage(old, new, layout, carried)
    _staged(stage, turns)
    if new.ending in ("three-innocents", "all-cleared") and not old.ending:
        moments.unmask(stage)
    return _paced(_with_warning(stage.beats, old, new))


def rewind(old: View, new: View, layout: Layout) -> list[Beat]:
    """An undo is its move run backwards, quickly and in silence."""
    beats = between(new, old, layout) or []
    pace = -max(1.5, sum(beat.seconds for beat in beats) / _UNDO_SECONDS)
    return [
        replace(it, pace=pace, cues=(), told=None, exhibit=None, moment=None)
        for it in reversed(beats)
    ]


def replay(start: View, now: View, layout: Layout) -> list[Beat]:
    """The last turn, from the view at its start."""
    stage = Stage(start, now, layout, None)
    stage.narrating = True
    beats = _paced(_with_warning(_staged(stage, [now.past_turns[-1], ()]), start, now))
    table = replace(start, decision=None)
    return [Beat(0.45, table, table, told=()), *beats]


def homecoming(view: View, layout: Layout, carried: Carried) -> Beat:
    """What was let go of to no purpose flies back to its place."""
    grip = carried.grip
    if grip.pawn:
        figure, home = pawns.figure(pawns_in_hand(view, layout.actor)[grip.pawn]), layout[grip.pawn]
    else:
        assert grip.card
        home = FRect(layout[Place("hand", grip.card)])
        figure = card_paths.face(grip.card, home, view.prices.get(grip.card))
    flight = Flight(figure, (Pose(0, carried.box), Pose(0.28, home, hop=10)))
    return Beat(0.28, view, view, (flight,), held=grip)
