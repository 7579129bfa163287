"""The record book's words for a player, and its line on the ending screen."""

from typing import Final

from roanoke_gui.session.records.book import Book, Page, players_of
from roanoke_gui.session.records.feats import FEATS
from roanoke_gui.session.records.result import Result
from rules.base.language import _, ngettext, pgettext

_FEATS_NAMED: Final = 2
_LONGEST_NAME: Final = 14


def name_of(page: Page) -> str:
    return page.name or pgettext("record book", "You")


def _short(page: Page) -> str:
    name = name_of(page)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def remarks_on(result: Result, book: Book) -> list[str]:
    """The running score, and then the feats that this game has earned."""
    keys = [key for key in players_of(result).values() if key in book.pages]
    pages = [book.pages[key] for key in keys]
    lines = []
    if len(pages) == 2:
        score = pages[0].against[keys[1]]
        words = _("The score: {one} {won}, {other} {lost}.")
        lines.append(
            words.format(
                one=_short(pages[0]), won=score.won, other=_short(pages[1]), lost=score.lost
            )
        )
    elif pages and result.level:
        score = pages[0].by_level[result.level]
        words = _("At this level: won {won}, lost {lost}.")
        lines.append(words.format(won=score.won, lost=score.lost))
    # The filed game and the one in memory differ only in their time.
    earned = {
        feat
        for page in pages
        for feat, game in page.feats.items()
        if game._replace(when=result.when) == result
    }
    if len(earned) > _FEATS_NAMED:
        words = ngettext(
            "{n} new feat is in the record book!",
            "{n} new feats are in the record book!",
            len(earned),
        )
        lines.append(words.format(n=len(earned)))
    elif earned:
        names = ", ".join(_(feat.name) for at, feat in FEATS.items() if at in earned)
        one = _("New feat in the record book: {names}")
        words = one if len(earned) == 1 else _("New feats: {names}")
        lines.append(words.format(names=names))
    return lines
