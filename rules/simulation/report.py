"""What a run of simulated games shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from rules.base.terms import SEATS, Ending, Seat
from rules.simulation.estimates import Estimate, difference, percentile, rate
from rules.simulation.games import GameResult, Pairing

ENDINGS: Final[tuple[Ending, ...]] = ("ritual", "three-innocents", "witch-killed", "all-cleared")


@dataclass(frozen=True)
class CardReport:
    side: Seat
    drawn: int  # the games in which its owner held it
    played: Estimate | None  # the share of those
    # Its owner's wins when it was among the first cards of the deck, less those when it was not.
    # The shuffle decides that, whereas "drawn" would favour the side that wins the long games.
    shift: Estimate | None


@dataclass(frozen=True)
class TurnCounts:
    median: int
    percentile_99: int
    longest: int


@dataclass(frozen=True)
class Report:
    scenario: str
    players: dict[Seat, str]
    games: int
    unfinished: int
    wins: dict[Seat, Estimate]
    endings: dict[Ending, Estimate]
    turns: TurnCounts
    witch_most_loaded: Estimate | None
    cards: dict[str, CardReport]


def report(pairing: Pairing, results: Sequence[GameResult]) -> Report:
    """There must be at least one result."""
    winners, endings = Counter(it.winner for it in results), Counter(it.ending for it in results)
    turns = [result.turns for result in results]
    leads = [it.witch_most_loaded for it in results if it.witch_most_loaded is not None]

    twists = pairing.setup.scenario.twists
    possible: Sequence[Ending] = (
        (*ENDINGS, "out-of-time") if twists and twists.time_limit else ENDINGS
    )

    def share(games: int) -> Estimate:
        estimate = rate(games, len(results))
        assert estimate
        return estimate

    return Report(
        scenario=pairing.setup.scenario_id,
        players={"witch": pairing.witch, "hunter": pairing.hunter},
        games=len(results),
        unfinished=winners[None],
        wins={seat: share(winners[seat]) for seat in SEATS},
        endings={ending: share(endings[ending]) for ending in possible},
        turns=TurnCounts(percentile(turns, 50), percentile(turns, 99), max(turns)),
        witch_most_loaded=rate(sum(leads), len(leads)),
        cards={
            card: _card_report(card, seat, results)
            for seat in SEATS
            for card in pairing.setup.decks[seat].cards
        },
    )


def _card_report(card: str, side: Seat, results: Sequence[GameResult]) -> CardReport:
    drawn = [card in result.played for result in results if card in result.drawn]
    early = [result.winner == side for result in results if card in result.early]
    late = [result.winner == side for result in results if card not in result.early]
    shift = difference(rate(sum(early), len(early)), rate(sum(late), len(late)))
    return CardReport(side, len(drawn), rate(sum(drawn), len(drawn)), shift)
