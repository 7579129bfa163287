"""Looking for puzzles at the start of each turn of a simulated game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Final

from rules import Game
from rules.base.terms import OPPONENT, SUSPECTS_TO_WIN, Seat
from rules.bots import make_bot
from rules.bots.determinize import Line
from rules.bots.solving import solve
from rules.bots.threats import winning_line
from rules.core.blind import blind_state
from rules.core.position import Position
from rules.daily import proof
from rules.daily.puzzle import JUDGED_BY_THE_REPLY, Aim, Puzzle
from rules.daily.solution import actions_of
from rules.game import state_of
from rules.lessons.hidden import possible_witches
from rules.lessons.loading import game_from
from tools.puzzles.hiding import safest_turns

_FIRST_TURN: Final = 7
_LAST_TURN: Final = 40
_TURNS_APART: Final = 6  # for two puzzles of one aim from one game
_SCENARIOS: Final = ("standard", "welcome", "eleventh-hour")
_TABLES: Final = 500
_PILES: Final = ("hand", "locations", "allies", "brews", "familiars", "enchantments")
_LEFT_TO_CHANCE: Final = "draught-of-forgetting"
_LEVEL: Final = "novice"  # they are quick, and overlook the wins that make puzzles


def puzzles_in(seed: int, wanted: Callable[[Aim], bool]) -> Iterator[Puzzle]:
    found_at: dict[Aim, int] = {}
    chance = Random(seed)
    for table in _turns(seed):
        for blank in _questions(seed, table, chance):
            is_due = table["turn"] - found_at.get(blank.aim, 0) >= _TURNS_APART
            if is_due and wanted(blank.aim) and (puzzle := _answered(blank)):
                found_at[puzzle.aim] = table["turn"]
                yield puzzle
                break


def plainest(puzzle: Puzzle) -> Puzzle:
    """With a solution that needs no card, if one is found, so that it is not rated too hard."""
    if puzzle.aim in JUDGED_BY_THE_REPLY:
        return puzzle
    cards = ("hand", "brews") if puzzle.seat == "witch" else ("hand", "locations")
    player = getattr(puzzle.position, puzzle.seat).model_copy(update=dict.fromkeys(cards, ()))
    bare = puzzle.position.model_copy(update={puzzle.seat: player})
    lines = _likely_lines(puzzle.model_copy(update={"position": bare}))
    plainer = (_with_solution(puzzle, line) for line in lines if line)
    return next(map(_shortened, filter(proof.is_proved, plainer)), puzzle)


def _turns(seed: int) -> Iterator[dict[str, Any]]:
    game = Game.new(_SCENARIOS[seed % len(_SCENARIOS)], seed)
    bots = {seat: make_bot(_LEVEL, seed) for seat in OPPONENT}
    state, taken = state_of(game), _FIRST_TURN - 1
    while (seat := game.to_move) and state.turn <= _LAST_TURN:
        if state.between_actions and state.turn > taken:
            taken = state.turn
            yield game.position()
        game.apply(bots[seat].choose(game.view(seat), game.choices()))


def _pared(table: dict[str, Any], mover: Seat, chance: Random) -> Position:
    """With few enough cards to be taken in at a glance, and none whose effect is random."""

    def some(cards: list[Any], most: int) -> list[Any]:
        sure = [it for it in cards if _LEFT_TO_CHANCE not in str(it)]
        return chance.sample(sure, min(most, len(sure)))

    sides = {}
    for seat, most in ((mover, (3,)), (OPPONENT[mover], (0, 1))):
        piles = [it for it in _PILES if it in table[seat]]
        kept = {it: some(table[seat][it], chance.choice(most)) for it in piles}
        sides[seat] = table[seat] | kept | {"deck": [], "discard": []}
    return Position.model_validate(table | sides | {"seed": 0, "suspects": []})


def _questions(seed: int, table: dict[str, Any], chance: Random) -> Iterator[Puzzle]:
    seat: Seat = "witch" if table["turn"] % 2 else "hunter"
    position = _pared(table, seat, chance)
    blank = Puzzle(version=1, game=seed, aim="catch", solution=(), position=position)
    state = blank.start()

    def asking(aim: Aim, **more: object) -> Puzzle:
        return blank.model_copy(update={"aim": aim, **more})

    if seat == "hunter":
        yield from (asking("catch"), asking("stop"))
        cleared = len(state.cleared)
        for gained in (5, 4, 3):
            more = (state.evidence + gained) // state.setup.scenario.evidence_to_exonerate
            if 2 <= more < SUSPECTS_TO_WIN - cleared:
                yield asking("clear", count=cleared + more)
        return
    # Any suspect could have been dealt the witch's card.
    needed = state.setup.scenario.favors_for_ritual
    for suspect in possible_witches(state):
        hers = position.model_copy(update={"witch_is": suspect})
        favors, secrets = state.favors[suspect], state.secrets[suspect]
        if favors >= needed:
            yield asking("ritual", position=hers)
        elif favors + (secrets + 2) // 3 >= needed and state.clues[suspect] <= 3:
            yield asking("corner", position=hers)
        if favors < needed and state.clues[suspect] in (1, 2, 3) and chance.random() < 0.6:
            yield asking("escape", position=hers)
    if state.favors[state.witch_is] < needed:
        for villager in (state.witch_is, chance.choice(state.living)):
            aim: Aim = "gather" if villager == state.witch_is else "decoy"
            yield asking(aim, villager=villager, count=state.favors[villager] + 2)


def _answered(blank: Puzzle) -> Puzzle | None:
    with suppress(proof.TooManyTables):
        if not proof.plainly_fails(blank):
            return None
        tries = (_with_solution(blank, line) for line in _likely_lines(blank) if line)
        likely = (it for it in tries if _takes_thought(it) and not proof.plainly_fails(it))
        if (puzzle := next(likely, None)) and proof.is_proved(puzzle):
            puzzle = _shortened(puzzle)
            if _takes_thought(puzzle) and not proof.is_solved_by_chance(puzzle):
                return puzzle
    return None


def _likely_lines(puzzle: Puzzle) -> Sequence[Line | None]:
    game = game_from(puzzle.table)
    state = state_of(game)
    if goal := proof.own_goal(puzzle):
        return [solve(state, goal, _TABLES)]
    if puzzle.aim in ("catch", "ritual"):
        return [winning_line(blind_state(game.view(puzzle.seat)), _TABLES)]
    if puzzle.aim in ("escape", "corner"):
        return safest_turns(puzzle)
    bot, line = make_bot("skilled", puzzle.game), []
    while game.to_move == puzzle.seat:
        line.append(bot.choose(game.view(puzzle.seat), game.choices()))
        proof.worst_deal(puzzle, state, line[-1]).lay(state)
        game.apply(line[-1])
    return [] if game.winner else [tuple(line[:-1])]


def _with_solution(puzzle: Puzzle, line: Line) -> Puzzle:
    return puzzle.model_copy(update={"solution": tuple(map(str, line))})


def _shortened(puzzle: Puzzle) -> Puzzle:
    """Without the actions that the solution does not need."""
    for at in reversed(range(len(actions_of(puzzle)))):
        actions = actions_of(puzzle)
        rest = tuple(move for action in actions[:at] + actions[at + 1 :] for move in action.moves)
        if proof.is_proved(shorter := _with_solution(puzzle, rest)):
            puzzle = shorter
    return puzzle


def _takes_thought(puzzle: Puzzle) -> bool:
    verbs = [it.moves[0].verb for it in actions_of(puzzle) if it.moves[0].verb != "exonerate"]
    return len(verbs) >= 2 and verbs != ["ready", "ritual"]
