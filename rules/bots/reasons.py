"""What the first move of a plan gains or stops on this table."""

from functools import reduce
from itertools import takewhile
from typing import Final, Literal, NamedTuple

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    OPPONENT,
    OWN_TOKEN,
    SIDE_OF,
    TOKEN_OWNER,
    TOKENS,
    Seat,
)
from rules.bots.determinize import Line, after
from rules.bots.payoffs import Amounts, payoff, payoff_of_card
from rules.bots.suspicion import hunter_odds
from rules.bots.threats import ritual_threats
from rules.bots.uses import Use, use_of
from rules.content.cards import Card
from rules.core.blind import UNSEEN, blind_state
from rules.core.moves import Move
from rules.core.state import State
from rules.core.steps.visit import UseSkill
from rules.core.view import View

ReasonKind = Literal[
    "only-move", "win-by-ritual", "win-by-clearing", "win-by-killing", "stop-ritual",
    "prepare-raid", "prepare-kill", "harmless", "gamble", "raid", "exonerate", "evidence",
    "make-source", "towards-source", "spare-clue", "feed-self", "feed-decoy", "favor-self",
    "favor-decoy", "charge-brew", "make-way", "gains", "harms", "gains-and-harms", "lasting",
    "ends", "lets-play", "afford", "saves-upkeep", "too-dear", "let-go", "attach", "set-back",
    "spare", "move-token", "gathers", "no-card-to-play", "decline", "best-on-balance", "ritual-now",
    "win-now", "first-clue", "stop-by-killing", "watch", "later-gains", "later-harms",
    "let-go-of-gains", "let-go-of-harms", "last-favor",
]  # fmt: skip

_WORTH_A_WARNING: Final = 0.05  # odds on a villager who has the favors for a ritual


class Reason(NamedTuple):
    kind: ReasonKind
    villager: str | None = None
    card: str | None = None
    number: int = 0
    use: Use | None = None
    gains: Amounts = ()
    harms: Amounts = ()  # what the opponent loses
    gifts: Amounts = ()  # and gains
    moved: Amounts = ()  # from one villager to another
    left: Amounts = ()  # on the villager
    played: tuple[str, ...] = ()  # the cards that the move leads to
    skill_twice: bool = False  # the gains and harms are those of two uses
    unstopped: str | None = None  # a suspect whom the plan leaves with the favors for a ritual


def reason_for(view: View, line: Line) -> Reason:
    move, before = line[0], blind_state(view)
    if view.seat == "hunter" and (reason := _of_the_hunt(view, line)):
        return reason
    done, result = _carried_out(before, line)
    if result.winner == view.seat:
        return reason_for_a_win(view, line)
    reason = (
        _of_a_visit(view, done, before)
        or _of_a_token(view, line)
        or _of_giving_up(view, move, before)
        or _of_a_card(view, done, before, result)
        or _of_the_counts(done, before, result)
        or _of_moved_tokens(before, result)
        or Reason("best-on-balance")
    )
    return reason._replace(unstopped=_unstopped(view, line, before))


def _unstopped(view: View, line: Line, before: State) -> str | None:
    assert view.decision
    if view.seat == "witch" or view.decision.kind != "action":
        return None
    favors, odds = _after_all(before, line).favors, hunter_odds(view)
    ready = [it for it in odds if favors[it] >= view.setup.scenario.favors_for_ritual]
    return max(
        (it for it in ready if odds[it] > _WORTH_A_WARNING), key=odds.__getitem__, default=None
    )


def _after_all(state: State, line: Line) -> State:
    """Short of the `end`, which would deal from a hidden deck."""
    return reduce(after, [move for move in line if move.verb != "end"], state)


def reason_for_a_win(view: View, line: Line) -> Reason:
    if line[0].verb == "ritual":
        return Reason("ritual-now")
    if len(line) == 1 and line[0].verb in ("exonerate", "eliminate"):
        return Reason("win-now")
    if view.seat == "witch":
        return Reason("win-by-ritual")
    kills = any(move.verb == "eliminate" for move in line)
    return Reason("win-by-killing" if kills else "win-by-clearing")


def _carried_out(state: State, line: Line) -> tuple[Line, State]:
    """The first move with the choices that it leads to, and the table after those."""
    depth = len(state.steps) if line[0].verb == "consume" else max(1, len(state.steps) - 1)
    for made, move in enumerate(line):
        # A second card or use of the skill is asked about, and so gets a hint of its own.
        asked_again = line[0].verb == "use" and _offers_the_skill_again(state)
        asked_again |= line[0].verb == move.verb == "play"
        if move.verb == "end" or (made and (len(state.steps) <= depth or asked_again)):
            return line[: max(1, made)], state
        state = after(state, move)
    return line, state


def _offers_the_skill_again(state: State) -> bool:
    return any(isinstance(step, UseSkill) and step.again for step in state.steps[-1:])


def _repeats_the_skill(state: State, done: Line) -> bool:
    for made, move in enumerate(done):
        if made and move.verb == "use" and _offers_the_skill_again(state):
            return True
        if made < len(done) - 1:
            state = after(state, move)
    return False


def _of_the_hunt(view: View, line: Line) -> Reason | None:
    assert view.decision
    move = line[0]
    if move.verb == "exonerate":
        return Reason("exonerate", number=sum(map(bool, hunter_odds(view).values())))
    blows = {it.villager: it.verb for it in line if it.verb in ("raid", "eliminate")}
    raiding = view.decision.kind in ("raid-clues", "raid-choice")
    if raiding:
        blows[view.decision.villager] = "raid"
    in_upkeep = view.decision.kind in ("hand-limit", "upkeep", "pay-ally")
    for villager in ritual_threats(view) if blows and not in_upkeep else ():
        if villager not in blows:
            continue
        if blows[villager] == "eliminate" and move.verb == "put":
            return None  # each clue has a reason of its own
        if blows[villager] == "eliminate" and move == Move("eliminate", villager):
            return Reason("stop-by-killing", villager, number=_percent(view, villager))
        if raiding or (move.villager == villager and move.verb in ("ready", "raid")):
            return Reason("stop-ritual", villager)
        return Reason("prepare-raid" if blows[villager] == "raid" else "prepare-kill", villager)
    if move.verb in ("raid", "eliminate") and move.villager:
        percent = _percent(view, move.villager)
        return Reason("raid" if move.verb == "raid" else "gamble", move.villager, number=percent)
    return None


def _percent(view: View, villager: str) -> int:
    return round(100 * hunter_odds(view)[villager])


def _of_a_visit(view: View, done: Line, before: State) -> Reason | None:
    """What comes of the visit itself, and not of a card that it leads to."""
    assert view.decision
    move = done[0]
    if move.verb == "ready":
        return Reason("make-way", move.villager)
    villager = view.decision.villager if move.verb == "convert" else move.villager
    if move.verb not in ("visit", "convert") or not villager:
        return None
    result = _after_all(before, tuple(takewhile(lambda it: it.verb != "play", done)))
    if any(it.verb == "convert" for it in done):
        return _of_favors(view, villager, result.favors[villager])
    if before.clues[villager] >= CLUES_FOR_EVIDENCE and result.evidence > before.evidence:
        return Reason("evidence", villager)
    if view.witch_is and result.secrets[view.witch_is] > before.secrets[view.witch_is]:
        return Reason("feed-self", view.witch_is)
    return None


def _of_favors(view: View, villager: str, favors: int) -> Reason:
    if villager != view.witch_is:
        return Reason("favor-decoy", villager)
    enough = view.villagers[villager].favors < view.setup.scenario.favors_for_ritual <= favors
    return Reason("last-favor" if enough else "favor-self", villager)


def _of_a_token(view: View, line: Line) -> Reason | None:
    assert view.decision and view.to_move
    move, own = line[0], OWN_TOKEN[view.to_move]
    token = view.decision.token or own
    mine = TOKEN_OWNER[token] == view.seat
    if move.verb == "take":
        following = next((it for it in line[1:2] if it.verb == "put" and it.villager), None)
        if following and view.decision.kind in ("pick-up", "reclaim"):
            return Reason("move-token" if mine else "harmless", following.villager)
        if move.villager:
            left = ((token, view.villagers[move.villager].tokens(token) - 1),)
            return Reason("spare" if mine else "set-back", move.villager, left=left)
    if move.verb != "put":
        return None
    if not mine:
        return Reason("harmless", move.villager) if move.villager else None
    if move.slot:
        brew = view.rows["brew"][move.slot.place]
        return Reason("charge-brew", card=brew.card, number=brew.secrets + 1)
    assert move.villager
    if token == "favors":
        return _of_favors(view, move.villager, view.villagers[move.villager].favors + 1)
    held = view.villagers[move.villager].tokens(own) + 1
    if view.seat == "witch":
        herself = move.villager == view.witch_is
        return Reason("feed-self" if herself else "feed-decoy", move.villager)
    if held == 1 and _needs_a_clue_on_everyone(view):
        return Reason("first-clue", move.villager)
    if held == CLUES_FOR_EVIDENCE:
        return Reason("make-source", move.villager)
    if held > CLUES_FOR_EVIDENCE:
        return Reason("spare-clue", move.villager)
    return Reason("towards-source", move.villager, number=CLUES_FOR_EVIDENCE - held)


def _needs_a_clue_on_everyone(view: View) -> bool:
    scenario = view.setup.scenario
    barred = scenario.twists and "eliminate" in scenario.twists.barred
    return scenario.eliminate_needs_clues_everywhere and not barred


def _of_giving_up(view: View, move: Move, before: State) -> Reason | None:
    assert view.decision and view.to_move
    if move.verb in ("skip", "end"):
        return Reason("no-card-to-play" if view.decision.kind == "play" else "decline")
    if move.verb not in ("discard", "replace", "dismiss") or not (card := _card_of(view, move)):
        return None
    face = view.setup.cards[card]
    if move.verb == "dismiss" and face.upkeep_cost:
        return Reason("saves-upkeep", number=face.upkeep_cost)
    if move.verb == "discard" and face.cost > view.board(view.to_move).influence:
        return Reason("too-dear", number=face.cost)
    gains, harms, _gifts = payoff_of_card(before, face)
    if gains or harms:
        return Reason("let-go-of-gains" if gains else "let-go-of-harms", gains=gains, harms=harms)
    return Reason("let-go", use=use_of(face))


def _of_a_card(view: View, done: Line, before: State, result: State) -> Reason | None:
    move, seat = done[0], before.mover
    if move.verb == "attach":
        assert view.decision and view.decision.card
        face = view.setup.cards[view.decision.card]
        kind: ReasonKind = "attach" if face.visitor == "hunter" else "watch"
        return Reason(kind, move.villager, use=use_of(face))
    if move.verb == "gain":
        influence = result.player(seat).influence
        had = before.player(seat).influence
        dearer = [card for card, price in view.prices.items() if had < price <= influence]
        return Reason("afford", card=dearer[0]) if dearer else None
    if played := tuple(it.card for it in done[1:] if it.verb == "play" and it.card):
        return Reason("lets-play", played=played)
    ended = _in_play(before, OPPONENT[seat]) - _in_play(result, OPPONENT[seat])
    if move.verb == "seize" and move.card:
        ended = {move.card}
    if ended:
        return Reason("ends", card=min(ended), use=use_of(view.setup.cards[min(ended)]))
    if move.verb in ("play", "pay", "keep") and (card := _card_of(view, move)):
        face = view.setup.cards[card]
        if move.verb != "play" or face.type not in ("event", "charm"):
            return _of_later_use(before, face)
    if freed := [it for it in before.pawn_on if it not in result.pawn_on and it in result.living]:
        return Reason("make-way", freed[0])
    return None


def _card_of(view: View, move: Move) -> str | None:
    card = view.rows[move.slot.row][move.slot.place].card if move.slot else move.card
    return None if card == UNSEEN else card


def _in_play(state: State, seat: Seat) -> set[str]:
    cards = {it.card for row, held in state.rows.items() if SIDE_OF[row] == seat for it in held}
    return cards | set(state.investigations.values()) if seat == "hunter" else cards


def _of_the_counts(done: Line, before: State, result: State) -> Reason | None:
    gains, harms, gifts = payoff(before, result)
    if not gains and not harms:
        return None
    kind: ReasonKind = "harms" if not gains else "gains-and-harms" if harms else "gains"
    twice = _repeats_the_skill(before, done)
    moves = [it.token for it in result.events[len(before.events) :] if it.kind == "move"]
    moved = tuple((token, moves.count(token)) for token in TOKENS if token in moves)
    return Reason(kind, gains=gains, harms=harms, gifts=gifts, moved=moved, skill_twice=twice)


def _of_later_use(state: State, card: Card) -> Reason:
    gains, harms, gifts = payoff_of_card(state, card)
    if card.standing or not (gains or harms):
        return Reason("lasting", use=use_of(card))
    return Reason("later-gains" if gains else "later-harms", gains=gains, harms=harms, gifts=gifts)


def _of_moved_tokens(before: State, result: State) -> Reason | None:
    for token in reversed(TOKENS):
        for villager, count in result.tokens(token).items():
            if count > before.tokens(token)[villager]:
                return Reason("gathers", villager, left=((token, count),))
    return None
