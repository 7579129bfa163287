"""The decisions that the window answers itself, to spare the player needless clicks."""

from rules import Move, View
from rules.content.effects import Gain, Play, asks_nothing, only_plays_cards, puts_favors
from rules.core.moves import PLAIN
from rules.core.queries import view_ahead


def obvious_move(view: View, accept_influence: bool) -> Move | None:
    """Never an action, so never `end`."""
    decision = view.decision
    if decision is None or decision.kind == "action":
        return None
    if len(decision.moves) == 1 and decision.moves[0].verb != "done":  # that one waits to be read
        return decision.moves[0]
    if free := [move for move in decision.moves if move.verb == "pay" and not decision.costs[move]]:
        return free[0]
    if decision.kind in ("skill", "skill-again") and decision.villager:
        skill = view.setup.villagers[decision.villager].skill
        # The size of a hand is open. A charged brew, which adds a move, might yet draw a card.
        # Were it skipped for want of influence, using it would prove that a card can be paid for.
        if not view.hand and len(decision.moves) == 2 and only_plays_cards(skill):
            return PLAIN["skip"]
        only_gains = all(
            isinstance(effect, Gain) and (effect.gain, effect.who) == ("influence", "you")
            for effect in skill
        )
        if accept_influence and only_gains and not _a_brew_could_double_it(view, decision.moves):
            return PLAIN["use"]
    return None


def skill_begins_with_a_card(view: View) -> bool:
    """Whether a skill is on offer that playing a card can stand for: one gesture then does both."""
    decision = view.decision
    if not (decision and decision.kind in ("skill", "skill-again") and decision.villager):
        return False
    return isinstance(view.setup.villagers[decision.villager].skill[0], Play)


def plays_nothing(view: View) -> bool:
    """Whether the skill on offer only plays cards, and the seat sees that it can pay for none."""
    decision = view.decision
    assert decision and decision.villager and view.to_move
    sees_hand = len(view.hand) == view.board(view.to_move).hand_size
    if not (sees_hand and only_plays_cards(view.setup.villagers[decision.villager].skill)):
        return False
    after = view_ahead(view, [PLAIN["use"]])
    return not (after and after.decision and after.decision.kind == "play")


def _a_brew_could_double_it(view: View, moves: tuple[Move, ...]) -> bool:
    """A favor from a brew, consumed first, may earn the skill a second time."""
    brews = (view.rows["brew"][move.slot.place] for move in moves if move.slot)
    return any(puts_favors(view.setup.cards[brew.card].effect) for brew in brews)


def can_pay_all_allies(view: View) -> bool:
    first = view.decision.slot.place if view.decision and view.decision.slot else 0
    owed = sum(view.setup.cards[ally.card].upkeep_cost for ally in view.rows["ally"][first:])
    return owed <= view.hunter.influence


def upkeep_move(view: View) -> Move | None:
    """The next move of "use and pay all"; None where the player must choose something."""
    decision = view.decision
    if decision and decision.kind == "pay-ally" and can_pay_all_allies(view):
        return next(move for move in decision.moves if move.verb == "pay")
    if decision is None or decision.kind != "upkeep":
        return None
    upkeep = {
        move: view.setup.cards[view.rows[move.slot.row][move.slot.place].card].upkeep
        for move in decision.moves
        if move.verb == "use" and move.slot
    }
    # Those that ask nothing go first, so that any card is drawn at the click that ordered it.
    return max(upkeep, key=lambda move: all(map(asks_nothing, upkeep[move])))
