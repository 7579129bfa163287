"""Renew the pictures of the README and the docs: python -m tools.screenshots [NAME…]"""

import argparse
import io
import os
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from roanoke_gui.table.scene import TableScene
from rules import Game
from rules.bots import make_bot
from tests.phones.browser import browser
from tests.phones.table import Table
from tests.window.driver import Driver
from tests.window.journeys import having_won

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
SIZE = (1600, 900)
FILM_SIZE = (960, 540)
FILM_FPS = 10
MOST_FILM_BYTES = 2_000_000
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


def campaign():
    driver = Driver(SIZE)
    having_won(driver, "black-book", 4)
    driver.app.go.campaign("black-book")
    return driver.send().click("5")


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


def a_last_turn(seed):
    """A simulated game as its last turn begins, and that turn's moves."""
    game, bots = Game.new("standard", seed), {seat: make_bot("skilled", seed) for seat in NAMES}
    start, moves = game.clone(), []
    while seat := game.to_move:
        if seat != start.to_move:
            start, moves = game.clone(), []
        moves.append(bots[seat].choose(game.view(seat), game.choices()))
        game.apply(moves[-1])
    return start, moves


def is_a_short_accusation(moves):
    verbs = [move.verb for move in moves]
    return verbs[0] == "visit" and verbs[-1] == "eliminate" and len(verbs) <= 6


class Camera(Driver):
    """It carries pieces at a hand's pace, and saves a frame at each tick."""

    def __init__(self, folder):
        super().__init__(FILM_SIZE)
        self.folder, self.frames = folder, []

    def film(self, seconds):
        for _ in range(round(seconds * FILM_FPS)):
            self.frames.append(self.folder / f"{len(self.frames)}.bmp")
            self.wait(1 / FILM_FPS).save_picture(self.frames[-1])
        return self

    def film_until_still(self):
        while isinstance(self.scene, TableScene) and self.table.moving:
            self.film(1 / FILM_FPS)

    def click(self, where):
        self.hover(where).film(0.6)
        return super().click(where)

    def drag(self, source, target):
        start, end = (self.ui.canvas.point_at(*self.pixel(it)) for it in (source, target))
        self.film(0.6).press(source)
        for tick in range(1, 6):
            self.hover(tuple(pygame.Vector2(start).lerp(end, tick / 5))).film(1 / FILM_FPS)
        return self.film(0.3).release(target)


def accusation(folder):
    """The frames of the turn, up to the ending screen."""
    game, moves = next(
        it for seed in range(200) if is_a_short_accusation((it := a_last_turn(seed))[1])
    )
    camera = Camera(folder)
    camera.start(game.clone(), NAMES).lift().animated = True
    for move in moves:
        if game.view("onlooker") == camera.match.view("onlooker"):  # or the window has made it
            camera.play(move).film_until_still()
        game.apply(move)
    assert camera.match.game.ending == game.ending
    camera.app.autosaver.flush()
    return camera.frames[:-1]


def save_film(frames, path):
    # One palette and no dither, so that what stands still costs nothing.
    palette = frames[0].with_name("palette.gif")
    subprocess.run(
        [
            "convert",
            *frames[::8],
            "-append",
            "+dither",
            "-colors",
            "128",
            "-unique-colors",
            palette,
        ],
        check=True,
    )
    subprocess.run(
        ["convert", "-delay", f"1x{FILM_FPS}", *frames, "+dither", "-remap", palette, path],
        check=True,
    )
    subprocess.run(["gifsicle", "--batch", "-O3", "--lossy=40", "--loopcount", path], check=True)
    assert path.stat().st_size <= MOST_FILM_BYTES, f"{path} is too large for a README"


def make(name, scratch):
    if name == "accusation":
        save_film(accusation(scratch), FOLDER / "accusation.gif")
    elif name == "phones":
        pygame.image.save(phones(), FOLDER / "phones.jpg")
    else:
        driver = STILLS[name]()
        driver.save_picture(FOLDER / f"{name}.jpg")
        driver.app.autosaver.flush()


STILLS = {"table": table, "title": title, "campaign": campaign}


def main():
    known = [*STILLS, "phones", "accusation"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=known, help=", ".join(known))
    names = parser.parse_args().names
    if unknown := set(names) - set(known):
        parser.error(f"no picture is called {', '.join(sorted(unknown))}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in names:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["ROANOKE_HOME"] = home
            make(name, Path(home))


if __name__ == "__main__":
    main()
