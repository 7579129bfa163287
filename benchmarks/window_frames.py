"""The part of the window's benchmark that runs the real loop, frame by frame, in this process."""

import gc
import os
import random
import re
import time
from array import array
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import pygame

from roanoke_gui.__main__ import GC_THRESHOLD
from roanoke_gui.app.shell import App
from roanoke_gui.app.window import Window
from roanoke_gui.screens.play.curtain import DEAF_SECONDS, CurtainScene
from roanoke_gui.session.thinking import think
from roanoke_gui.storage import content
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.render_queue import RenderQueue
from rules.base.terms import SEATS
from rules.bots import make_bot
from rules.game import new_game
from tests.window.driver import Driver
from tests.window.tables import full_game

SIZE = (1920, 1080)
DRAG_FRAMES = 300
LONGEST_FRAME = 50  # ms, while resizing
USUAL_FRAME, SLOWEST_FRAME = 12, 25  # times a bare blit and flip
PLAYED_OUT = 3  # one turn in so many has all its motion; odd, so that both seats have theirs
UNDRAWN = "with nothing new to draw"

missed = []


def report(name, figure, limit, unit, detail=""):
    if figure > limit:
        missed.append(name)
    verdict = "MISSED" if figure > limit else "ok"
    print(f"{name:44}{figure:7.1f} {unit:12} at most {limit:<4} {verdict:7}{detail}", flush=True)


def family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for path in lists for child in path.read_text().split())]


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes():
    """Resident in this process and in each that the game has started."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in family(os.getpid()))
    ours = (status for status in statuses if "Xvfb" not in status)
    return [int(re.search(r"VmRSS:\s+(\d+)", status)[1]) // 1024 for status in ours]


def timed(action):
    """Milliseconds of this thread's CPU, and of the clock."""
    cpu, clock = time.thread_time(), time.perf_counter()
    action()
    return (time.thread_time() - cpu) * 1000, (time.perf_counter() - clock) * 1000


class Player(Driver):
    """Sends its events through the real window's queue, and times every frame.

    `frames` has the two times of each in turn, packed so that they hardly count as memory.
    """

    def __init__(self, window):
        self.window, self.seconds, self.match = window, 0.0, None
        self.app = App(window.surface, clock=lambda: self.seconds)
        self.ui = self.app.ui
        self.doing, self.frames = "other frames", defaultdict(partial(array, "f"))
        self.most_memory, self.bares = [], array("f")
        self.unhurried, self.in_play = False, array("f")  # the drawn frames of such turns

    def send(self, *events, first=lambda: None):
        for event in events:
            pygame.event.post(event)
        self.seconds += 1 / 60
        before = self.ui.canvas.written  # each picture begins a new list
        times = timed(lambda: (first(), self.window.step(self.app)))
        drawn = self.ui.canvas.written is not before
        self.frames[self.doing if drawn else UNDRAWN].extend(times)
        if drawn and self.unhurried:
            self.in_play.append(times[0])
        return self

    def lift(self):
        """As soon as the curtain will hear of it."""
        for _frame in range(round(DEAF_SECONDS * 60)):
            self.now("other frames").send()
        return self.now("lifting the curtain").wait(2).key("return")

    def watch(self):
        """All that moves, at 60 frames a second; in a hurried turn, one frame of it."""
        if not self.unhurried:
            return self.now("motion, by leaps").wait(0.3)
        self.now("motion")
        while isinstance(self.scene, TableScene) and self.scene.moving:
            self.send()
        return self

    def bare(self):
        """The least that a frame could do: copy a finished picture, and show it."""
        self.window.surface.blit(self.ui.canvas.aside(1).surface)
        self.window._window.flip()

    def now(self, doing):
        self.doing, self.most_memory = doing, max(self.most_memory, megabytes(), key=sum)
        return self

    def rest(self, render_queue):
        """As a player does who reads the screen: until nothing more is being rendered."""
        for _frame in range(120):
            self.wait(0.2)
        while render_queue.busy:
            time.sleep(1 / 60)
            self.send()
        return self


def drag(player):
    for name, place in (("pawn", "pawn:1"), ("card", next(iter(player.layout.all("hand"))))):
        player.now("taking up and putting down").press(place).hover((200, 300))
        bares, frames = array("f"), player.now(name).frames[name]
        for step in range(DRAG_FRAMES):
            bares.extend(timed(player.bare))
            player.hover((160 + step * 3.5, 150 + step % 200))
        for number, kind in enumerate(("CPU", "clock")):
            ours, theirs = (median(each[number::2]) for each in (frames, bares))
            detail = f"{ours:.2f} / {theirs:.2f} ms"
            report(f"dragging a {name}, {kind}", ours / theirs, 3, "×", detail)
        player.frames["in mid-drag"] += player.frames.pop(name)
        player.now("taking up and putting down").key("escape").release((0, 0))


def look_around(player):
    for place in list(player.layout.boxes):
        player.now("first sight of a large card or a tooltip").hover(place).wait()
    for _again in range(5):
        player.now("a full repaint").send(first=player.ui.repaint)
    for key in ("escape", "l", "d", "f1"):
        player.now("opening a dialog").key(key)
        while player.scene is not player.table:
            player.key("escape")


def resize(player, window, render_queue):
    frames, undrawn = [], player.frames.pop(UNDRAWN)
    for width in (*range(1920, 1280, -16), *range(1280, 1905, 16)):
        window._window.size = width, width * 9 // 16
        frames += timed(player.now("resizing").send)
    usual, worst = median(frames[::2]), max(frames[::2])
    report("resizing", worst, LONGEST_FRAME, "ms of CPU", f"median {usual:.1f}")
    player.frames.pop("resizing", None)
    settling = player.now("settling").rest(render_queue).frames.pop("settling")
    report("the first frame at a new size", max(settling[::2]), 200, "ms of CPU")
    window._window.size = SIZE
    player.rest(render_queue).frames.pop("settling")
    player.frames[UNDRAWN] = undrawn


def play_game(player, seed):
    game = new_game(content.library().setup(("standard", "welcome")[seed % 2]), seed)
    bots, chance = {seat: make_bot("novice", seed) for seat in SEATS}, random.Random(seed)
    player.now("other frames").start(game)
    while player.match.to_move:
        if isinstance(player.scene, CurtainScene):
            player.unhurried = (player.match.turn + seed) % PLAYED_OUT == 0
            player.lift().watch().hover((640, 300)).key("left shift")
            continue
        view = player.view
        if hand := list(player.layout.all("hand")):
            player.now("first sight of a large card or a tooltip").hover(chance.choice(hand))
        move = bots[view.seat].choose(view, view.decision.moves)
        player.bares.append(timed(player.bare)[0])
        chair = player.table.seat
        player.now("making a move").send(first=lambda chair=chair, it=move: chair.submit((it,)))
        player.unhurried |= not player.match.to_move
        player.watch()
    player.now("the ending").wait(9).wait(9)
    player.unhurried = False


def report_frames(player):
    """In multiples of the bare frames that were timed between the games' moves."""
    bare = median(player.bares)
    print(f"A bare blit and flip takes {bare:.2f} ms")
    for doing, frames in player.frames.items():
        times = sorted(each / bare for each in frames[::2])
        over = sum(each > USUAL_FRAME for each in times)
        detail = f"median {median(times):.1f}; {over} of {len(times)} over {USUAL_FRAME}"
        report(doing, times[-1], SLOWEST_FRAME, "×", detail)
    usual, count = quantiles(player.in_play, n=100)[-1] / bare, len(player.in_play)
    report("99% of the frames drawn in unhurried turns", usual, USUAL_FRAME, "×", f"of {count}")


def measure(args):
    gc.set_threshold(GC_THRESHOLD)
    render_queue = RenderQueue()
    with Window(SIZE) as window, art.in_the_background(render_queue):
        player = Player(window)
        player.app.go.title()
        for _stage_of_warming_up in range(3):
            player.rest(render_queue).frames.clear()  # the title is not play
        for seat in SEATS:
            player.now("other frames").start(full_game(seat)).lift()
            look_around(player.now("other frames").rest(render_queue))
        drag(player)
        resize(player, window, render_queue)
        # A game against the computer adds a process, which stays.
        view = full_game("witch").view("witch")
        player.app.worker.submit(think, make_bot("expert", 0), view).result()
        held = []
        for seed in range(args.games):
            play_game(player, seed)
            held.append(sum(megabytes()))
        report_frames(player)
        most = player.most_memory
        report("memory at its highest", sum(most), 280, "MB", " + ".join(map(str, most)))
        if held:
            growth, detail = held[-1] - held[len(held) // 2], " ".join(f"{it:.0f}" for it in held)
            report("memory gained in the later half of the games", growth, 5, "MB", detail)
