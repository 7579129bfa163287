"""Bringing a driver to a point in a campaign."""

from roanoke_gui.session.match import Match
from roanoke_gui.storage.campaign_progress import CampaignProgress
from rules import Game
from rules.content.library import stock_library
from rules.core.position import Position
from rules.game import setup_of

_LAST_MOVES = {
    "hunter": ({"turn": 4, "villagers": {}}, "eliminate red-2"),
    "witch": ({"turn": 3, "villagers": {"red-2": {"favors": 9}}}, "ritual red-2"),
}


def having_won(driver, campaign, chapters):
    """Call it before the driver opens any campaign."""
    progress = CampaignProgress(driver.app.store, campaign)
    for number, chapter in enumerate(list(stock_library().campaigns[campaign].chapters)[:chapters]):
        progress.win(chapter, with_feat=number % 2 == 0)


def begin(driver, chapter):
    driver.app.title()
    driver.app.go.chapter(chapter)
    driver.send().key("return")
    return driver.table.seat._session.match


def about_to_win(driver, match, side):
    """The same chapter, one move from the player's win. Gives that move."""
    table, move = _LAST_MOVES[side]
    setup = setup_of(match.game)
    villagers = {it: {"clues": 3} for it in setup.villagers} | table["villagers"]
    game = Game(Position(witch_is="red-2", turn=table["turn"], villagers=villagers), setup)
    driver.match = Match(game, record=match.record)
    driver.app.go.play(driver.match)
    driver.app.autosaver.flush()
    driver.ui.notices.clear()
    driver.send()
    return move
