"""Mouse gestures a turn, in simulated games at the curtain: python -m benchmarks.clicks [SEED…]

Computer players choose the moves. Each stretch of them is then made in the window, by the one
gesture that makes the most of it. Every click and drag counts, the curtain and End turn too.
"""

import os
import statistics
import sys
import tempfile
from collections import Counter

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.session.match import Match
from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.table.input.offers import Offer, offers_at
from roanoke_gui.table.model import Grip
from roanoke_gui.table.places import Place
from roanoke_gui.ui.widgets.question import Question
from rules import Game, Move
from rules.bots import make_bot
from rules.game import moves_by_turn
from tests.window.driver import Driver

SEEDS = range(201, 211)
ALL_UPKEEP = Place("button", "all-upkeep")


class Counting(Driver):
    def __init__(self):
        super().__init__()
        self.drawing, self.made = False, Counter()

    def click(self, where):
        self.made["clicks"] += 1
        return super().click(where)

    def drag(self, source, target):
        self.made["drags"] += 1
        return super().drag(source, target)


def turn_of(game, bot):
    """The moves of the whole turn. The order of upkeep is left to "use and pay all"."""
    trial, seat = Match(game.clone()), game.to_move
    turn, done = trial.turn, len(moves_by_turn(game)[-1])
    while trial.to_move == seat:
        view = trial.movers_view()
        trial.choose([upkeep_move(view) or bot.choose(view, view.decision.moves)], undoable=False)
        if trial.to_move == seat:
            trial.answer_the_obvious(accept_influence=True)
    return list(moves_by_turn(trial.game)[turn - 1][done:])


def gestures_at_hand(driver, first):
    """Each that may begin with this move, as its moves and its places: a drag has two."""
    controller, layout = driver.table.controller, driver.layout
    gestures, held = controller.gestures, controller.grip
    grips = {None: Grip()} | {card: Grip(card=card.name) for card in layout.all("hand")}
    if first.verb == "visit":
        grips[gestures.home(first)] = Grip(visiting=first.villager)
    for source, grip in grips.items():
        controller.grip = grip
        for place in layout.boxes:
            if source and place.kind not in ("dial", "villager", "investigation", "slot"):
                continue
            plans = gestures.plans(grip, place)
            yield from ((plan, source, place, len(plans) > 1) for plan in plans)
            for offer in offers_at(controller, place, accept_influence=True):
                yield offer.plan, source, offer, False
    controller.grip = held
    if gestures.asked == "pick-up" and first.villager:
        for target in layout.all("villager"):
            yield (first, Move("put", target.name)), gestures.home(first), target, False


def make_some(driver, wanted):
    gestures, first = driver.table.controller.gestures, wanted[0]
    if upkeep_move(driver.view) and ALL_UPKEEP in driver.layout.boxes:
        return driver.click(ALL_UPKEEP)
    driver.hover("panel:prompt")
    if gestures.asked == "action" and first.familiar != gestures.familiar:
        if first.verb == "play" or (first.verb == "visit" and wanted[1].verb == "put"):
            driver.click("pawn:familiar" if first.familiar else "pawn:1")
        elif first.verb not in ("end", "consume"):
            return driver.play(first)
    at_hand = list(gestures_at_hand(driver, first))
    fitting = [it for it in at_hand if list(it[0]) == wanted[: len(it[0])]]
    if not fitting:
        return driver.play(first)
    plan, source, target, _by_menu = max(fitting, key=lambda it: (len(it[0]), not it[3], not it[1]))
    driver.seconds += 1
    if source:
        driver.press(source)
    if isinstance(target, Offer):
        target = driver.hover(target.place) and target.box.center
    if source:
        driver.release(target).made["drags"] += 1
    else:
        driver.click(target)
    if isinstance(driver.scene, MoveMenu):
        driver.click(driver.scene.controls()[driver.scene.plans.index(plan)].box.center)
    if isinstance(driver.scene, Question):
        driver.click(driver.scene.controls()[1].box.center)
    return driver


def turns_of(seed, by_question):
    """The clicks and drags of each whole turn."""
    driver = Counting().start(Game.new("standard", seed))
    match, bot = driver.match, make_bot("novice", seed)
    while match.to_move:
        assert isinstance(driver.scene, CurtainScene)
        turn, driver.made = match.turn, Counter()
        driver.wait(2).click(driver.scene.controls()[0].box.center)
        by_question["curtain"] += 1
        wanted = turn_of(match.game, bot)
        while match.to_move and match.turn == turn:
            before, count = len(moves_by_turn(match.game)[-1]), driver.made.total()
            asked = "end" if wanted[0].verb == "end" else driver.view.decision.kind
            make_some(driver, wanted)
            by_question[asked] += driver.made.total() - count
            made = list(moves_by_turn(match.game)[turn - 1][before:])
            assert made and made == wanted[: len(made)], (made, wanted)
            del wanted[: len(made)]
        if match.to_move:
            yield driver.made

    driver.app.autosaver.flush()
    print(f"seed {seed}: {len(moves_by_turn(match.game))} turns, {match.standing().ending}")


def main(seeds):
    by_question = Counter()
    turns = [turn for seed in seeds for turn in turns_of(seed, by_question)]
    print(f"{len(turns)} turns of {len(seeds)} games")
    for name, weight in (("one gesture", 1), ("two clicks", 2)):
        counts = [turn["clicks"] + weight * turn["drags"] for turn in turns]
        low, median, high = statistics.quantiles(counts)
        mean = statistics.mean(counts)
        print(f"a drag as {name}: median {median:g}, quartiles {low:g}–{high:g}, mean {mean:.1f}")
    print(", ".join(f"{kind} {n / len(turns):.2f}" for kind, n in by_question.most_common()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROANOKE_HOME"] = home
        main(list(map(int, sys.argv[1:])) or SEEDS)
