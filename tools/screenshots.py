"""Renew the pictures of the README and the docs: python -m tools.screenshots"""

import io
import os
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from rules import Game
from rules.bots import make_bot
from tests.phones.browser import browser
from tests.phones.table import Table
from tests.window.driver import Driver

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
SIZE = (1600, 900)
NAMES = {"witch": "Agnes", "hunter": "Thomas"}


def simulated(seed, until):
    game, bots = Game.new("standard", seed), {seat: make_bot("skilled", seed) for seat in NAMES}
    while game.to_move and not until(view := game.view(game.to_move)):
        game.apply(bots[game.to_move].choose(view, game.choices()))
    return game


def is_a_full_table(view):
    in_play = sum(map(len, view.rows.values()))
    acting = view.seat == "witch" and view.decision.kind == "action" and view.pawns
    return acting and view.turn > 8 and in_play >= 5 and len(set(view.hand)) in (4, 5)


def table():
    game = next(it for seed in range(200) if (it := simulated(seed, is_a_full_table)).to_move)
    driver = Driver(SIZE).start(game, NAMES).lift()
    free = {name: it.secrets for name, it in driver.view.villagers.items() if not it.pawn}
    box = driver.layout.boxes["villager", max(free, key=free.get)]
    return driver.press("pawn:familiar").hover((box.x + 40, box.y + 80))


def title():
    driver = Driver(SIZE)
    driver.app.go.title()
    return driver.send()


def phones():
    """The page in Chromium, four times side by side."""
    game = next(it for seed in range(200) if (it := simulated(seed, can_play_a_card)).to_move)
    sights = (
        ("witch", "nav [name=hand]"), ("witch", ".offered"), ("witch", "nav [name=secret]"),
        ("hunter", "nav [name=notebook]"),
    )  # fmt: skip
    sheet = pygame.Surface((len(sights) * 740 - 20, 1280))
    with closing(Table(game, NAMES, help=True)) as table, browser() as phone:
        phone.frame = table.frame
        for seat in NAMES:
            phone.join(table.url(seat), seat)
        table.begin()
        for number, (seat, selector) in enumerate(sights):
            phone.join(table.url(seat), seat)
            phone.tap(selector)
            sheet.blit(pygame.image.load(io.BytesIO(phone.picture())), (number * 740, 0))
    return pygame.transform.smoothscale_by(sheet, 0.55)


def can_play_a_card(view):
    return is_a_full_table(view) and any(move.card for move in view.decision.moves)


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["ROANOKE_HOME"] = home
        pygame.image.save(phones(), FOLDER / "phones.jpg")
    for stage in (table, title):
        with tempfile.TemporaryDirectory() as home:
            os.environ["ROANOKE_HOME"] = home
            driver = stage()
            pygame.image.save(driver.ui.canvas.surface, FOLDER / f"{stage.__name__}.jpg")
            driver.app.autosaver.flush()


if __name__ == "__main__":
    main()
