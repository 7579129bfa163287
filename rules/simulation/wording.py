"""A report on simulated games, as a table."""

from rules.base.language import _, ngettext
from rules.base.terms import SEATS, Ending
from rules.content.setup import Setup
from rules.simulation.estimates import Estimate
from rules.simulation.games import EARLY_CARDS, MOST_TURNS
from rules.simulation.report import Report
from rules.text.nouns import card_title
from rules.text.variations import scenario_name

Rows = list[tuple[str, ...]]


def as_table(setup: Setup, report: Report) -> str:
    heading = ngettext(
        "{scenario}: {games} game, {witch} witch against {hunter} hunter",
        "{scenario}: {games} games, {witch} witch against {hunter} hunter",
        report.games,
    ).format(scenario=scenario_name(setup.scenario), games=report.games, **report.players)
    notes = (
        _("Intervals are 95%. Played: the share of the games in which the card was drawn."),
        _(
            "Shift: its owner's wins when it is among the first {count} cards of the deck,"
            " less those when it is not, in points."
        ).format(count=EARLY_CARDS),
    )
    tables = (_aligned(_results(report)), _aligned(_cards(setup, report)))
    return "\n\n".join((heading, *tables, "\n".join(notes)))


def _results(report: Report) -> Rows:
    endings: dict[Ending, str] = {
        "ritual": _("Ended by the ritual"),
        "three-innocents": _("Ended by three innocents killed"),
        "witch-killed": _("Ended by the witch killed"),
        "all-cleared": _("Ended by all suspects cleared"),
        "out-of-time": _("Ended by the time limit"),
    }
    rows: Rows = [
        (_("The witch wins"), *_percent(report.wins["witch"])),
        (_("The hunter wins"), *_percent(report.wins["hunter"])),
        *((endings[ending], *_percent(share)) for ending, share in report.endings.items()),
        (_("The witch has most tokens after her fourth turn"), *_percent(report.witch_most_loaded)),
        (_("Turns, median"), str(report.turns.median), ""),
        (_("Turns, 99th percentile"), str(report.turns.percentile_99), ""),
        (_("Turns, longest game"), str(report.turns.longest), ""),
    ]
    if report.unfinished:
        label = _("Unfinished after turn {turn}").format(turn=MOST_TURNS)
        rows.append((label, str(report.unfinished), ""))
    return rows


def _cards(setup: Setup, report: Report) -> Rows:
    headings = {"witch": _("The witch's cards"), "hunter": _("The hunter's cards")}
    rows: Rows = []
    for seat in SEATS:
        rows.append((headings[seat], _("Drawn"), _("Played"), "", _("Shift"), ""))
        rows += [
            (
                f"  {card_title(setup.cards[card])}",
                str(it.drawn),
                *_percent(it.played),
                *_points(it.shift),
            )
            for card, it in report.cards.items()
            if it.side == seat
        ]
    return rows


def _percent(estimate: Estimate | None) -> tuple[str, str]:
    if not estimate:
        return "-", ""
    return f"{estimate.value:.1%}", f"[{100 * estimate.low:.1f}, {100 * estimate.high:.1f}]"


def _points(estimate: Estimate | None) -> tuple[str, str]:
    if not estimate:
        return "-", ""
    value, low, high = (100 * it for it in (estimate.value, estimate.low, estimate.high))
    return f"{value:+.1f}", f"[{low:+.1f}, {high:+.1f}]"


def _aligned(rows: Rows) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join((label.ljust(first), *map(str.rjust, cells, others))).rstrip()
        for label, *cells in rows
    )
