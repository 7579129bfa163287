"""What a run of simulated games shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from rules.base.terms import SEATS, Ending, Seat
from rules.simulation.estimates import Estimate, difference, percentile, rate
from rules.simulation.games import Match, Record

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
class Length:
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
    turns: Length
    witch_most_loaded: Estimate | None
    cards: dict[str, CardReport]


def report(match: Match, records: Sequence[Record]) -> Report:
    """There must be at least one record."""
    winners, endings = Counter(it.winner for it in records), Counter(it.ending for it in records)
    turns = [record.turns for record in records]
    leads = [it.witch_most_loaded for it in records if it.witch_most_loaded is not None]

    twists = match.setup.scenario.twists
    possible: Sequence[Ending] = (
        (*ENDINGS, "out-of-time") if twists and twists.time_limit else ENDINGS
    )

    def share(games: int) -> Estimate:
        estimate = rate(games, len(records))
        assert estimate
        return estimate

    return Report(
        scenario=match.setup.scenario_id,
        players={"witch": match.witch, "hunter": match.hunter},
        games=len(records),
        unfinished=winners[None],
        wins={seat: share(winners[seat]) for seat in SEATS},
        endings={ending: share(endings[ending]) for ending in possible},
        turns=Length(percentile(turns, 50), percentile(turns, 99), max(turns)),
        witch_most_loaded=rate(sum(leads), len(leads)),
        cards={
            card: _card_report(card, seat, records)
            for seat in SEATS
            for card in match.setup.decks[seat].cards
        },
    )


def _card_report(card: str, side: Seat, records: Sequence[Record]) -> CardReport:
    drawn = [card in record.played for record in records if card in record.drawn]
    early = [record.winner == side for record in records if card in record.early]
    late = [record.winner == side for record in records if card not in record.early]
    shift = difference(rate(sum(early), len(early)), rate(sum(late), len(late)))
    return CardReport(side, len(drawn), rate(sum(drawn), len(drawn)), shift)
