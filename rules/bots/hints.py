"""What the skilled player would do, and why. `rules.bots.wording` puts the reason into words."""

from typing import Literal, NamedTuple

from rules.base.terms import CLUES_FOR_EVIDENCE, SECRETS_PER_FAVOR
from rules.bots.determinize import Line
from rules.bots.players import EFFORTS
from rules.bots.thinking import think
from rules.bots.threats import forced_win, ritual_threats
from rules.content.effects import only_plays_cards
from rules.core.blind import blind_state
from rules.core.moves import PLAIN, Move
from rules.core.view import View

Reason = Literal[
    "only-move", "forced-win", "stop-ritual", "gamble", "raid", "exonerate", "evidence", "clues",
    "feed-self", "feed-decoy", "favor-self", "favor-decoy", "charge-brew", "make-way", "set-back",
    "play-card", "use-card", "lift", "influence", "cards", "keep", "let-go", "skill", "decline",
    "best-on-balance",
]  # fmt: skip

_BY_VERB: dict[str, Reason] = {
    "eliminate": "gamble", "raid": "raid", "favor": "set-back", "secrets": "set-back",
    "exonerate": "exonerate", "ready": "make-way", "play": "play-card", "activate": "use-card",
    "consume": "use-card", "empower": "use-card", "use": "use-card", "pay": "keep", "lift": "lift",
    "gain": "influence", "draw": "cards", "keep": "keep", "discard": "let-go", "replace": "let-go",
    "dismiss": "let-go", "skip": "decline", "end": "decline",
}  # fmt: skip


class Hint(NamedTuple):
    move: Move
    reason: Reason
    villager: str | None = None  # the one that the reason is about


def hint(view: View, seed: int = 0) -> Hint | None:
    """None unless the view is the mover's. Keep one seed for a game: it picks her decoys."""
    if not view.decision:
        return None
    if win := forced_win(view):
        return Hint(win[0], "forced-win")
    if len(view.decision.moves) == 1:
        return Hint(view.decision.moves[0], "only-move")
    state = blind_state(view)
    line = think(view, state, EFFORTS["skilled"], seed)
    if _uses_a_skill_to_play_nothing(view, line):
        return Hint(PLAIN["skip"], "decline")
    return Hint(line[0], *_why(view, line))


def _uses_a_skill_to_play_nothing(view: View, line: Line) -> bool:
    decision = view.decision
    if not (decision and decision.kind in ("skill", "skill-again") and decision.villager):
        return False
    skill, verbs = view.setup.villagers[decision.villager].skill, [move.verb for move in line[:2]]
    return only_plays_cards(skill) and verbs[0] == "use" and not {"play", "consume"} & set(verbs)


def _why(view: View, line: Line) -> tuple[Reason, str | None]:
    assert view.decision
    move = line[0]
    if view.seat == "hunter" and move.verb != "exonerate":
        struck = [it.villager for it in line if it.verb in ("raid", "eliminate")]
        if view.decision.kind in ("raid-clues", "raid-choice"):
            struck.append(view.decision.villager)
        for villager in ritual_threats(view):
            if villager in struck:
                return "stop-ritual", villager
    if move.verb == "visit" and move.villager:
        return _why_visit(view, move.villager, line)
    if move.verb == "convert":
        return _favor(view, view.decision.villager)
    if move.verb == "put" and view.decision.token == (
        "clues" if view.seat == "hunter" else "secrets"
    ):
        return _why_put(view, move)
    if move.verb == "use" and view.decision.kind in ("skill", "skill-again"):
        return "skill", view.decision.villager
    if move.verb == "take" and view.decision.kind == "remove":
        return "set-back", move.villager
    return _BY_VERB.get(move.verb, "best-on-balance"), move.villager


def _why_visit(view: View, villager: str, line: Line) -> tuple[Reason, str | None]:
    host = view.villagers[villager]
    if view.seat == "hunter" and host.clues >= CLUES_FOR_EVIDENCE:
        return "evidence", villager
    if view.seat == "witch" and host.secrets >= SECRETS_PER_FAVOR:
        return _favor(view, villager)
    if len(line) > 1 and line[1].verb == "put":
        return _why_put(view, line[1])
    return "skill", villager


def _favor(view: View, villager: str | None) -> tuple[Reason, str | None]:
    return "favor-self" if villager == view.witch_is else "favor-decoy", villager


def _why_put(view: View, put: Move) -> tuple[Reason, str | None]:
    if put.slot:
        return "charge-brew", None
    if view.seat == "hunter":
        return "clues", put.villager
    return "feed-self" if put.villager == view.witch_is else "feed-decoy", put.villager
