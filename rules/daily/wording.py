"""Every word of a daily puzzle, from a template for its aim and one for its idea."""

from typing import Final, NamedTuple

from rules.base.language import N_, _, ngettext
from rules.base.terms import OPPONENT
from rules.content.setup import Setup
from rules.daily.puzzle import FILLER, JUDGED_BY_THE_REPLY, Aim, Puzzle
from rules.daily.solution import Theme, actions_of, idea_of
from rules.text.log import log_lines
from rules.text.nouns import card_names, say, villager_name


class _Words(NamedTuple):
    title: str
    task: str
    failed: str
    solved: str


_NOT_THIS_TURN: Final = N_("That falls short. Look for another way.")
_AIMS: Final[dict[Aim, _Words]] = {
    "ritual": _Words(
        N_("Tonight or never"),
        N_("You are {witch}. Hold the ritual this turn."),
        _NOT_THIS_TURN,
        N_("The ritual is held, and the village is yours."),
    ),
    "escape": _Words(
        N_("Found out"),
        N_("You are {witch}, and the hunter knows it. Survive his next turn."),
        N_("The hunter found a way to win. See in the log how he did it."),
        N_("The hunter found no way to reach you."),
    ),
    "corner": _Words(
        N_("Too late to stop"),
        N_("You are {witch}, and the hunter knows it. Set up a ritual that he cannot stop."),
        N_("The hunter found a way to stop you. See in the log how he did it."),
        N_("The hunter cannot stop the ritual now."),
    ),
    "gather": _Words(
        N_("A rich harvest"),
        N_("You are {witch}. Gain 2 more favors on your villager this turn."),
        _NOT_THIS_TURN,
        N_("Two favors in a single turn."),
    ),
    "decoy": _Words(
        N_("A false scent"),
        N_("Make a decoy of {villager}: gain 2 more favors there this turn."),
        _NOT_THIS_TURN,
        N_("Two favors in a single turn."),
    ),
    "catch": _Words(
        N_("The net closes"),
        N_("Win this turn, whichever suspect is the witch."),
        _NOT_THIS_TURN,
        N_("The witch had nowhere left to hide."),
    ),
    "stop": _Words(
        N_("One night more"),
        N_("Survive the witch’s next turn, whichever suspect she is."),
        N_("The witch was {villager}, and held the ritual. Look for another way."),
        N_("No suspect could hold the ritual."),
    ),
    "clear": _Words(N_("Good names"), "", _NOT_THIS_TURN, N_("The circle of suspects narrows.")),
}
_IDEAS: Final[dict[Theme, str]] = {
    "brew": N_("A charged brew takes no pawn, and works even in the middle of a visit."),
    "familiar": N_("Choose with care which action the familiar pawn takes."),
    "card": N_("Visits alone are not the way. Read the cards in your hand and in play."),
    "ready": N_("An opposing pawn is in your way, and one of your tokens can send it home."),
    "eliminate": N_("An innocent’s death sweeps away every clue, so mind the order."),
    "raid": N_("A raid is paid for with clues from the whole colour."),
    "block": N_("A pawn shuts its villager off for the opponent’s turn."),
    "feed": N_("Tokens from one visit can make the next one count. Mind the order."),
}


def title_of(puzzle: Puzzle) -> str:
    return _(_AIMS[puzzle.aim].title)


def task_of(puzzle: Puzzle, setup: Setup) -> str:
    if puzzle.aim == "clear":
        n = puzzle.count - len(puzzle.position.hunter.cleared)
        words = ngettext(
            "Clear {n} more suspect this turn.", "Clear {n} more suspects this turn.", n
        )
        return words.format(n=n)
    witch = villager_name(setup, puzzle.position.witch_is)
    villager = villager_name(setup, puzzle.villager) if puzzle.villager else witch
    return say(_(_AIMS[puzzle.aim].task), witch=witch, villager=villager)


def hidden_cards_of(puzzle: Puzzle, setup: Setup) -> str:
    """What the player is told of the hidden cards that could matter."""
    if puzzle.aim not in JUDGED_BY_THE_REPLY:
        names = card_names(setup, [FILLER[puzzle.seat]])
        return _("Your deck holds only: {names}.").format(names=names)
    theirs = getattr(puzzle.table, OPPONENT[puzzle.seat])
    names = card_names(setup, sorted({*theirs.hand, *theirs.deck}))
    return _("The opponent’s hand and deck hold only: {names}.").format(names=names)


def hints_of(puzzle: Puzzle, setup: Setup) -> list[str]:
    """The idea, and then a solution, one action at a time."""
    steps = [log_lines(setup, it.events)[0].text for it in actions_of(puzzle)]
    words = _("Step {n} of {all}. {action}")
    numbered = (words.format(n=n, all=len(steps), action=it) for n, it in enumerate(steps, 1))
    return [_(_IDEAS[idea_of(puzzle)]), *numbered]


def why_failed(puzzle: Puzzle, setup: Setup, witch_is: str | None, replied: bool) -> str:
    if not (replied and witch_is):
        return _(_NOT_THIS_TURN)
    return say(_(_AIMS[puzzle.aim].failed), villager=villager_name(setup, witch_is))


def praise_of(puzzle: Puzzle) -> str:
    return _(_AIMS[puzzle.aim].solved)
