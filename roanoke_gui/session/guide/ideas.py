"""What the guide says once it has stepped back: each idea once, when it first matters.

Nothing is stored. What has been said follows from the seat's own views of the game so far, so a
reload or an undo changes nothing, and the other seat's secrets cannot enter.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from roanoke_gui.session.guide.alerts import no_decoy, ritual_threat, win_at_hand
from roanoke_gui.session.guide.opening import LED_TURNS
from roanoke_gui.session.guide.remarks import Remark, worded
from rules import View
from rules.base.language import N_, _
from rules.base.terms import CLUES_TO_ELIMINATE, INNOCENTS_TO_LOSE, SECRETS_PER_FAVOR, Seat
from rules.core.decision import DecisionKind
from rules.core.moves import Verb
from rules.core.view import VillagerView

_HALFWAY: Final = 4  # suspects cleared
_Test = Callable[[View], bool]


class Idea(NamedTuple):
    seat: Seat | None  # None for either
    matters: _Test
    heading: str
    words: str
    asked: DecisionKind = "action"
    card_to: Verb | None = None  # the words name a card in play that this can be done to


def _can(verb: Verb) -> _Test:
    return lambda view: bool(view.decision and any(it.verb == verb for it in view.decision.moves))


def _can_play(card_type: str) -> _Test:
    def test(view: View) -> bool:
        moves = view.decision.moves if view.decision else ()
        cards = (view.setup.cards[it.card] for it in moves if it.verb == "play" and it.card)
        return any(card.type == card_type for card in cards)

    return test


def _herself(view: View) -> VillagerView:
    assert view.witch_is
    return view.villagers[view.witch_is]


def _has_the_favors(view: View) -> bool:
    return _herself(view).favors >= view.setup.scenario.favors_for_ritual


def _dead(view: View) -> int:
    return sum(it.dead for it in view.villagers.values())


_has_pawns: Final = _can("gain")

# The most pressing first.
IDEAS: Final = (
    Idea("witch", lambda view: True, N_("The choices are yours"), N_(
        "Share your {secrets} secrets evenly between your own villager and a decoy, "
        "or he will know you. If you forget who you are, hold Your secret.")),
    Idea("hunter", lambda view: bool(view.rows["ally"]), N_("Your allies work first"), N_(
        "Each turn begins with your allies: use them, then pay them. "
        "One whom you do not pay leaves."), "upkeep"),
    Idea("hunter", lambda view: True, N_("The choices are yours"), N_(
        "Keep earning {evidence} evidence, and watch whom she feeds with {secrets} secrets. "
        "Notes, by the log, shows what each suspect has received.")),
    Idea("witch", lambda view: _has_the_favors(view) and _herself(view).pawn is not None,
        N_("One step from the ritual"), N_(
        "You have the {favors} favors, but the ritual needs your villager free of pawns. "
        "Yours leave as your next turn begins.")),
    Idea("witch", lambda view: _has_pawns(view) and _herself(view).clues >= CLUES_TO_ELIMINATE,
        N_("You are in danger"), N_(
        "Your villager has enough {clues} clues to be eliminated. "
        "Remove some, or keep a pawn there; but he may wonder why.")),
    Idea("witch", _can("consume"), N_("Your brew is charged"), N_(
        "{card} is charged: choose it to consume it, at any moment of your turn. "
        "It works once, and takes no pawn."), card_to="consume"),
    Idea("hunter", _can("exonerate"), N_("Clearing a suspect"), N_(
        "You have {evidence} evidence. Exonerate before you choose your next action: "
        "it takes no pawn.")),
    Idea("hunter", lambda view: _dead(view) == INNOCENTS_TO_LOSE - 1, N_("No more mistakes"), N_(
        "Two innocents are dead, and a third loses you the game. "
        "Clear more suspects before you strike again.")),
    Idea("hunter", _can("raid"), N_("You can raid"), N_(
        "A raid spends 3 {clues} clues from a villager’s colour to take one {favors} favor, "
        "or all the secrets there. Put a pawn on the villager, and choose Raid.")),
    Idea("hunter", _can("eliminate"), N_("You can eliminate"), N_(
        "Eliminate the witch and you win. An innocent’s death costs you every {clues} clue, "
        "and a third costs the game. Wait until you have a real suspect.")),
    Idea(None, _can("ready"), N_("A pawn is in your way"), N_(
        "Ready sends an opposing pawn home. "
        "It costs an action, and one of your tokens on that villager.")),
    Idea("witch", lambda view: _has_pawns(view) and _herself(view).secrets >= SECRETS_PER_FAVOR,
        N_("A favor of your own"), N_(
        "Your villager has the {secrets} secrets for a {favors} favor: visit to convert them. "
        "He will notice, so keep a decoy just as rich.")),
    Idea("witch", lambda view: view.suspects_drawn >= _HALFWAY, N_("Time is running out"), N_(
        "He wins once he has cleared eight, and your decoys may be among them. "
        "Stand on villagers with 3 {clues} clues to slow his evidence.")),
    Idea("hunter", _can("lift"), N_("Her enchantment"), N_(
        "Put a pawn on {card} to lift it, "
        "for the {influence} influence on its blue badge."), card_to="lift"),
    Idea("witch", _can("activate"), N_("A card with an action"), N_(
        "Put a pawn on {card} to do what it says. "
        "It works once, and is then discarded."), card_to="activate"),
    Idea("hunter", _can("activate"), N_("A card with an action"), N_(
        "Put a pawn on {card} to do what it says. "
        "A location stays in play, and works once a turn."), card_to="activate"),
    Idea("witch", lambda view: view.familiar_pawn and bool(view.rows["familiar"]),
        N_("Your familiar"), N_(
        "After the familiar pawn’s action, one of your familiars acts too: "
        "for free, or more strongly at the price on its red badge.")),
    Idea("witch", _can_play("enchantment"), N_("You hold an enchantment"), N_(
        "An enchantment lies beside the village, where the hunter can pay to lift it. "
        "The second and third places there cost extra.")),
    Idea("hunter", _can_play("investigation"), N_("You hold an investigation"), N_(
        "An investigation lies beside a villager, and works at each visit there "
        "by the player on its badge.")),
    Idea(None, _has_pawns, N_("If you are stuck"), N_(
        "Hint, by the log, suggests a move and says why. "
        "Undo takes back any move that showed nothing hidden.")),
)  # fmt: skip


def remark_on(view: View, so_far: Callable[[], Sequence[View]]) -> Remark | None:
    """`so_far` gives the same seat's views as each turn began, and after each action."""
    if win := win_at_hand(view):
        return win
    if view.decision is None or (view.decision.kind != "action" and view.this_turn):
        return None  # in mid-action, the prompt says enough
    untold = list(IDEAS)
    for earlier in so_far():
        if _moment(earlier) < _moment(view) and (told := _first_that_matters(untold, earlier)):
            untold.remove(told)
    if idea := _first_that_matters(untold, view):
        return _told(idea, view)
    return _alert(view)


def _alert(view: View) -> Remark | None:
    return ritual_threat(view) or no_decoy(view)


def _told(idea: Idea, view: View) -> Remark:
    assert view.decision
    moves = tuple(it for it in view.decision.moves if it.verb == idea.card_to)[:1]
    slot = moves[0].slot if moves else None
    card = view.rows[slot.row][slot.place].card if slot else None
    return Remark(_(idea.heading), worded(idea.words, view, card), moves)


def _moment(view: View) -> tuple[int, int]:
    return view.turn, len(view.this_turn)


def _first_that_matters(ideas: Sequence[Idea], view: View) -> Idea | None:
    if view.turn <= LED_TURNS or view.decision is None or _alert(view):
        return None
    asked = (it for it in ideas if it.asked == view.decision.kind and it.seat in (None, view.seat))
    return next((idea for idea in asked if idea.matters(view)), None)
