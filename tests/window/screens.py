"""Every screen, staged. The tests of legibility go through this list.

To add one, write a function that brings a fresh `Driver` to it, and mark it `@screen`. It must
work in any language, so it finds a control by `_(label)`. One that yields is looked at each time.
"""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from typing import get_args

import pygame

from roanoke_gui.platform import folders
from roanoke_gui.screens.campaign.journey import Journey
from roanoke_gui.screens.campaign.story import AfterScene
from roanoke_gui.screens.decks.picker import DeckPicker
from roanoke_gui.screens.decks.trial import open_trial
from roanoke_gui.screens.menus.house_rules import HouseRulesScene
from roanoke_gui.screens.play.briefing import BriefingScene
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.reference.topics import TOPICS
from roanoke_gui.screens.tutorial.presenter import LessonPresenter
from roanoke_gui.screens.tutorial.tips import TIPS
from roanoke_gui.session.guide.opening import lead_in
from roanoke_gui.session.guide.pupil import guided_match
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import GameStatus, Record
from roanoke_gui.session.records.feats import FEATS
from roanoke_gui.session.showing import ShowEnding
from roanoke_gui.storage import content
from roanoke_gui.storage.campaign_progress import CampaignProgress
from roanoke_gui.storage.invitations import open_invitation
from roanoke_gui.storage.listing import ListedSave
from roanoke_gui.table.places import Place
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.drawing.theme import HEIGHT, WIDTH
from rules import Game
from rules.base.language import _
from rules.base.terms import HOUSE_RULES, Ending
from rules.content.library import stock_library
from rules.content.scenarios import Deck
from rules.daily.puzzle import Aim
from rules.game import new_game as new_game_of
from rules.lessons.loading import LessonKind, lessons_of
from tests.engine.support import random_play
from tests.phones.table import WITH_PHONES, Table
from tests.records.shelf import FEAT_GAMES, Shelf, replayed
from tests.records.solver import day_with
from tests.window.coached import coached, thrown_away
from tests.window.decisive import LAST_MOVES, hunt
from tests.window.driver import Driver
from tests.window.journeys import about_to_win, begin, having_won
from tests.window.tables import full_game, full_position, investigated_game

SCREENS = {}
MISSPELT = ("wachtowr", "w" * 40)
LONG_NAMES = {"witch": "Małgorzata Wawrzyszewska", "hunter": "W" * 24}


def screen(stage):
    SCREENS[stage.__name__] = stage
    return stage


def staged(name, size=(WIDTH, HEIGHT), large_text=False, code="en"):
    """Yields the driver at each sight that the screen has."""
    driver = Driver(size)
    driver.ui.change_language(code)
    driver.ui.change_settings(large_text=large_text)
    driver.app.go.title()
    for _sight in SCREENS[name](driver) or [None]:
        yield driver.send()


def _seated(driver, seat, hand=7, **more):
    """Past the witch's first look at who she is."""
    game = full_game(seat, hand)
    game.apply("gain")
    return driver.start(game, **more).lift()


def _well_under_way():
    *_earlier, game = random_play(Game.new("standard", seed=3), 3, most_moves=150)
    return game


@screen
def menus(driver):
    go = driver.app.go
    yield
    for route in (go.settings, go.keys, go.saved_games, go.more, go.new_game):
        go.title()
        yield route()


@screen
def saving(driver):
    go = _seated(driver, "hunter", names=LONG_NAMES).app.go
    yield go.save_as()
    driver.app.autosaver.save_as("W" * 40)
    yield go.title()
    yield go.saved_games()


@screen
def record_book(driver):
    go, shelf = driver.app.go, Shelf(driver.app.store.folder)
    yield go.record_book()
    for game in map(replayed, FEAT_GAMES):
        shelf.file(game, **LONG_NAMES)
    shelf.won_by("witch", LONG_NAMES["witch"], computer={"hunter": "master"})
    (shelf.folder / "bad.json").touch()
    go.title()
    yield go.record_book()
    driver.click(driver.scene.controls()[2].box.center)
    for feat in FEATS:
        yield driver.hover(driver.scene.feats.box_of(feat).center)


@screen
def daily_puzzle(driver):
    go = driver.app.go
    go._solved.add(day_with("stop"))
    for day in map(day_with, get_args(Aim)):
        yield go.daily_puzzles(day)
        yield go.daily_puzzle(day)
        yield driver.key("h")
    yield driver.key("h")
    yield driver.key("f10")


@screen
def on_screen_keyboard(driver):
    _seated(driver, "hunter").app.go.save_as()
    driver.pad("A")


@screen
def failing_disk(driver):
    def full():
        raise OSError(28, "No space left on device")

    writes = _seated(driver, "hunter").app.store.writes
    writes.put("file", full).exception()
    driver.send().wait(5).app.autosaver.flush()
    yield
    yield driver.app.quit()
    writes.put("file", lambda: None).result()


@screen
def notice(driver):
    driver.ui.notify(_("The settings could not be read, so the defaults are used."))


@screen
def curtains(driver):
    yield driver.start(full_game("witch"))
    yield driver.start(full_game("hunter"), names=LONG_NAMES)


@screen
def opening(driver):
    driver.start(Game.new("welcome", seed=1)).lift()


@screen
def witchs_table(driver):
    yield _seated(driver, "witch")
    yield driver.hover(next(iter(driver.layout.all("hand")))).wait()
    yield driver.hover("villager:green-3").wait()
    yield driver.press("pawn:1").hover("villager:green-2")


@screen
def hunters_table(driver):
    yield _seated(driver, "hunter", hand=11, names=LONG_NAMES)
    yield driver.hover("dial:hunter").wait().wait()
    yield driver.key("tab")


@screen
def dialogs_at_the_table(driver):
    _seated(driver, "hunter")
    for key in ("escape", "d", "g"):
        yield driver.key(key)
        driver.key("escape")
    yield driver.key("escape").click(_("Concede"))


@screen
def choice_of_moves(driver):
    position = full_position("witch")
    position["villagers"]["red-2"]["favors"] = 3
    driver.start(Game.from_position(position)).lift().drag("pawn:1", "villager:red-2")


@screen
def decisions_of_cards(driver):
    def start(seat, card, *moves):
        position = full_position(seat)
        position[seat] |= {"hand": [card, *position[seat]["hand"][:4]], "influence": 9}
        position["hunter"]["locations"] = [{"card": it} for it in places]
        position["hunter"]["deck"] = allies
        position["witch"]["deck"] = [
            "magpie",
            "raven",
            "toad",
            "ermine",
            "grave-dust",
            "many-faces",
        ]
        position["witch"]["familiars"] = ["raven", "whippoorwill", "ermine"]
        game = Game.from_position(position)
        for move in moves:
            game.apply(move.format(witch=position["witch_is"]))
        return driver.start(game).lift().wait()

    places = ("meeting-house", "parish-chest", "beacon-hill")
    allies = [it for it, card in stock_library().cards.items() if card.type == "ally"]
    yield start("hunter", "dawn-search", "activate location-1")
    yield start("hunter", "dawn-search", "activate location-2", "second")
    yield start("hunter", "dawn-search", "play dawn-search")
    yield start("witch", "double-bluff", "play double-bluff", "target {witch}")
    yield start("hunter", "forced-march", "play forced-march", "skip")
    yield start("hunter", "call-the-bluff", "activate location-3").hover("hand:call-the-bluff")


@screen
def offers(driver):
    yield _seated(driver, "witch").hover("villager:red-3")
    yield driver.click("villager:green-1").play("convert").hover("villager:red-1")
    yield driver.touch("panel:prompt")


@screen
def by_pad(driver):
    yield _seated(driver, "witch").pad("right")
    yield driver.pad("Y")
    yield driver.app.go.keys()


@screen
def looking_at_cards(driver):
    game = full_game("witch")
    for move in ("visit red-1", "put green-1", "use"):
        game.apply(move)
    driver.start(game).lift()
    yield
    yield driver.hover(next(iter(driver.layout.all("look"))))


@screen
def log(driver):
    yield driver.start(_well_under_way()).lift()
    yield driver.key(",", ",")
    yield driver.key("l")


@screen
def danger(driver):
    position = full_position("hunter")
    for villager, favors in (("blue-2", 3), ("green-1", 4), ("red-3", 8)):
        position["villagers"][villager]["favors"] = favors
    game = Game.from_position(position | {"pawns": 1})
    for move in ("visit red-3", "put blue-1", "put blue-3", "use", "end"):
        game.apply(move)
    driver.start(game).lift()


@screen
def own_deck(driver):
    seat = driver.start(_well_under_way()).lift().view.seat
    driver.hover(Place("deck", seat))


@screen
def replay(driver):
    driver.start(_well_under_way()).lift().animated = True
    driver.key("r").wait(0.05)


@screen
def notebook_and_hint(driver):
    yield driver.start(_well_under_way()).lift().key("n")
    yield driver.key("escape", "h").wait()
    yield _seated(driver, "hunter").key("n")


@screen
def new_game(driver):
    driver.app.go.new_game("standard", {"witch": "expert"})
    yield
    app, plan = driver.app, driver.scene.plan
    yield app.ui.open(HouseRulesScene(app.ui, plan))
    yield driver.key("escape").app.ui.open(DeckPicker(app.ui, app.go, "witch", plan, watched=True))


@screen
def briefings(driver):
    library = content.library()
    busiest = library.setup("eleventh-hour", HOUSE_RULES, handicap=("hunter", 3))
    for setup in (library.setup("welcome"), library.setup("fever-year"), busiest):
        for record in (Record(computer={"witch": "novice"}), Record(names=LONG_NAMES)):
            driver.app.go.title()
            driver.app.go.play(Match(new_game_of(setup, 1), record=record), briefed=True)
            driver.app.autosaver.flush()
            yield driver.ui.notices.clear()


@screen
def decks(driver):
    yield driver.app.go.decks()
    for label in (_("Packs"), _("Test this deck"), _("Edit a copy")):
        yield driver.click(label)
        driver.ui.close(driver.scene)
    yield driver.click(_("Make a copy")).click(_("Rename"))
    yield driver.key("escape").click(_("New hunter’s deck"))
    pygame.scrap.put_text("".join(f"2 {card}\n" for card in ("Watchtower", *MISSPELT)))
    yield driver.click(_("Paste a list"))
    yield driver.key("return")
    yield open_trial(driver.ui, driver.app.worker, Deck(name="W" * 40, side="hunter"))


@screen
def dropped_files(driver):
    pack = folders.home() / ("W" * 40)
    pack.mkdir(parents=True, exist_ok=True)
    (pack / "W").touch()
    for cost in (0, 1):  # the second would replace the first
        card = f"w: {{name: W, type: event, cost: {cost}, effect: [draw: 1]}}"
        (pack / "cards.yaml").write_text(card)
        yield driver.app.go.open_file(pack)
        yield driver.ui.close(driver.scene)
    yield driver.app.go.open_file(pack / "W")
    (pack / "W").write_text("witch_is: red-1")
    driver.start(full_game("witch"))
    yield driver.app.go.open_file(pack / "W")


@screen
def learn_together(driver):
    go, match = driver.app.go, guided_match(LONG_NAMES, seed=1)
    yield go.learn_together()
    yield go.play(match)
    yield driver.send().lift()
    yield driver.key("return", "return", "return")  # past the pages, to the first led move
    while lead := lead_in(match.game):
        match.choose(lead.ahead[:1])
    yield go.play(match)
    yield driver.send().lift()
    go.title()
    yield go.learn_together()
    go.play(match)
    driver.send().lift().table.seat._session.concede("witch")
    yield


@screen
def tutorial(driver):
    go = driver.app.go
    for name in get_args(LessonKind):
        yield go.lesson_list(name)
    yield go.first_game()
    yield go.standard()
    app, first = driver.app, next(iter(lessons_of("lessons")))
    lesson = LessonPresenter(app.ui, go, app.worker, app.progress, "lessons", first)
    yield lesson.begin()
    yield lesson.menu()
    yield lesson.session.drop_curtain()
    yield app.ui.show(lesson.ending(ShowEnding(lesson.run.match.view("onlooker"))))
    lesson = LessonPresenter(app.ui, go, app.worker, app.progress, "lessons", "hunter-3-raid")
    lesson.run.go_to(2)
    while lesson.run.phase == "doing":
        lesson.run.submit(lesson.run.wanted()[:1])
    lesson.run.go_on()
    yield lesson.begin()  # a skip in time


@screen
def both_watching(driver):
    yield driver.start(full_game("hunter"), names=LONG_NAMES, both_watching=True).lift()
    yield driver.key_down("space")
    yield driver.wait(2)
    driver.key_up("space")
    yield driver.start(full_game("witch"), both_watching=True).lift()
    yield driver.start(_well_under_way(), both_watching=True).lift().key("return")


@screen
def tips_at_crowded_tables(driver):
    """Every tip in the narrowest note and the shortest strip; then each other place once."""
    driver.ui.change_settings(tips=True)
    for hand, watching, investigated, tips in (
        (4, False, (), TIPS.values()),
        (4, True, ("blue-1",), TIPS.values()),
        (7, False, (), [TIPS["favors"]]),
        (7, True, ("green-1",), [TIPS["favors"]]),
    ):
        driver.start(investigated_game(hand, investigated), both_watching=watching).lift()
        layer, note = driver.table.layer, driver.table.layer.note
        for tip in tips:
            layer.note = lambda note=note, tip=tip: replace(note(), text=_(tip.words))
            driver.ui.redraw()
            yield


@screen
def against_the_computer(driver):
    driver.start(full_game("hunter"), computer={"witch": "novice"})


@screen
def endings(driver):
    game = full_game("witch")
    game.concede("witch")
    for ending in get_args(Ending):
        view = replace(game.view("onlooker"), ending=ending)
        for reader in (None, "hunter" if ending == "three-innocents" else "witch"):
            match = Match(game, LONG_NAMES)
            yield driver.ui.show(EndingScene(driver.ui, driver.app.go, view, match, reader))


@screen
def moments(driver):
    """Each before its card is turned, and after."""
    driver.animated = True
    driver.ui.change_settings(reduced_motion=True)
    last_moves = map(LAST_MOVES.get, ("ritual", "three-innocents", "all-cleared"))
    for position, move in (*last_moves, (hunt(), "raid red-2")):
        driver.start(Game.from_position(position)).lift().play(move)
        seen = None
        while isinstance(driver.scene, TableScene) and driver.table.animator.in_suspense:
            if driver.text != seen:
                seen = driver.text
                yield
            driver.wait(0.8)


@screen
def finished_replay(driver):
    driver.start(_well_under_way(), names=LONG_NAMES).lift()
    driver.key("escape").click(_("Concede")).key("tab", "return")
    yield driver.app.go.replay(driver.match)
    yield driver.key("end")
    yield driver.key("s")
    yield driver.key("v")
    driver.app.go.title()
    yield driver.app.go.finished_games()


@screen
def coach(driver):
    yield coached(driver, thrown_away(), names=LONG_NAMES)
    yield driver.key("s")
    yield driver.key("s", "end")
    yield driver.click(_("Play on from here"))


@screen
def finished_games(driver):
    records = (
        Record(computer={"witch": "expert"}),
        Record(computer={"hunter": "random"}),
        Record(computer={"witch": "novice", "hunter": "skilled"}),
        Record(names=LONG_NAMES),
        Record(names={"witch": "Małgorzata"}),
    )
    yield driver.app.go.finished_games()
    entries = []
    for record, ending in zip(cycle(records), get_args(Ending)):
        winner = "witch" if ending in ("ritual", "three-innocents") else "hunter"
        standing = GameStatus(scenario="Standard game", turn=24, winner=winner, ending=ending)
        entries.append(ListedSave(Path(ending), datetime.now(UTC), record.but(standing=standing)))
    driver.scene.list.show(entries)
    yield driver.ui.repaint()


@screen
def phones(driver):
    game = full_game("witch", 7)
    yield driver.start(game.clone(), LONG_NAMES, **WITH_PHONES)  # a save: no server yet
    with closing(Table(game, LONG_NAMES, driver)) as table:
        yield driver
        table.service.address = "192.168.100.100"  # only shown: the server stays on loopback
        yield driver.ui.redraw()
        yield table.seat("witch")
        yield driver.drag("pawn:1", "space:play")
        table.phones.pop("witch").close()
        yield table.until(lambda: table.service.presence()["witch"] == "away")
        yield driver.key("escape")
        yield driver.click(_("Phones…"))


@screen
def reference(driver):
    for topic in (*TOPICS, "terms", "cards"):
        driver.app.go.title()
        yield driver.app.go.reference(topic)


@screen
def by_post(driver):
    go = driver.app.go
    yield go.games_by_post()
    go.title()
    go.invite(Match(Game.new("standard", seed=1), LONG_NAMES))
    yield
    driver.click(driver.scene.controls()[2].box.center)
    if isinstance(driver.scene, BriefingScene):
        driver.key("return")
    yield  # the invitation
    invitation = open_invitation(driver.scene.path)
    yield driver.click(_("Done"))
    yield driver.key("f10")
    pygame.scrap.put_text("ROANOKE1CDFGHJKMNP")
    yield go.paste_code()
    yield go.title()
    yield go.games_by_post()
    yield driver.key("delete")
    driver.click(_("Delete"))
    shutil.rmtree(folders.home() / "invitations")  # or it would be known as one's own
    yield go.accept(invitation)
    if isinstance(driver.key("return").scene, BriefingScene):
        driver.key("return")
    driver.key("f10").click(_("Concede")).click(_("Concede"))
    yield


@screen
def campaign_maps(driver):
    having_won(driver, "black-book", 4)
    yield driver.app.go.campaigns()
    for campaign in stock_library().campaigns:
        driver.app.go.campaign(campaign)
        for marker in driver.send().scene.controls()[:9]:
            yield driver.click(marker.box.center)
    yield driver.click(_("Your deck"))


@screen
def campaign_scenes(driver):
    for campaign_id, campaign in stock_library().campaigns.items():
        journey = Journey(campaign_id, CampaignProgress(driver.app.store, campaign_id))
        for chapter in campaign.chapters:
            yield driver.ui.show(AfterScene(driver.ui, journey, chapter, (_("Continue"), list)))
            yield driver.app.go.chapter(chapter)


@screen
def campaign_chapter(driver):
    match = begin(driver, "ninth-knot")
    yield driver.wait()
    yield driver.key("f10")
    yield driver.click(_("Concede")).click(_("Concede"))
    about_to_win(driver, begin(driver, "marsh-light"), "witch")
    driver.match.concede("hunter")
    driver.table.seat._session.advance()
    yield
    yield driver.click(_("Continue")).click(_("Pick your reward"))
    yield driver.click(driver.scene.controls()[0].box.center)
    yield driver.click(driver.scene.controls()[3].box.center)
    yield driver.app.go.title()
    driver.app.go.new_game("standard", match.record.computer)
    yield driver.send().click(_("Face a character…"))
    yield driver.click(driver.scene.controls()[0].box.center)
