"""A game with phones, through the window and real sockets."""

import json

import pygame
import pytest

from roanoke_gui.phones.page import page_for
from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.menus.title import TitleScene
from roanoke_gui.screens.phones.links import LinksScene
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.peek import PeekScene
from roanoke_gui.screens.play.secrets import SecretsScene
from roanoke_gui.screens.replay.scene import ReplayScene
from roanoke_gui.session.both_watching import PRIVATE_CHOICES
from roanoke_gui.session.match import Match
from roanoke_gui.session.phone_session import PhoneSession
from roanoke_gui.storage.paths import AUTOSAVE, FINISHED
from roanoke_gui.storage.record_book import read_book
from roanoke_gui.table.scene import TableScene
from rules import saves
from rules.base.terms import OPPONENT, SEATS
from rules.core.moves import parse
from tests.phones.phone import LOOPBACK, Phone, fetch
from tests.window.driver import Driver
from tests.window.twins import OPPONENTS_TURN, twins

TITHE = "play church-tithe"


def position(seat="hunter", **own):
    table = twins(turn=4 if seat == "hunter" else 3)[0]
    return table | {seat: table[seat] | own}


def submit(table, *moves):
    for move in moves:
        table.driver.table.seat.submit([parse(move)])
        table.catch_up()


def test_each_phone_holds_its_own_secrets_and_the_table_none(table_at):
    table = table_at(position()).seat()
    witch, hunter = (table.phones[seat].page for seat in ("witch", "hunter"))
    assert {card["id"] for card in witch["hand"]} == {"magpie", "blood-moon"}
    assert {it["id"]: it["price"] for it in hunter["hand"]} == table.match.view("hunter").prices
    assert [it["id"] for it in witch["secret"]["villagers"]] == ["red-2"]
    assert [it["id"] for it in hunter["secret"]["villagers"]] == ["green-2"]
    view = table.driver.view
    assert (view.hand, view.witch_is, view.cleared) == ((), None, ())
    assert table.phones["witch"].offers == []


def test_a_tapped_card_is_played_on_the_table_and_can_be_undone_there(table_at):
    table = table_at(position()).seat().tap("hunter", TITHE)
    assert table.driver.view.hunter.discard == ("church-tithe",)
    table.driver.click("button:undo")
    assert TITHE in table.catch_up().phones["hunter"].offers


def test_a_move_sent_twice_or_late_is_made_once(table_at):
    table = table_at(position(hand=["church-tithe"] * 3, influence=9)).seat()
    phone = table.phones["hunter"]
    ticket = phone.page["ticket"]
    phone.tap(TITHE)
    phone.tap(TITHE)
    phone.next("notice")
    assert TITHE in phone.offers and table.match.view("hunter").hunter.hand_size == 2
    table.driver.click("button:undo")  # the very table at which it was sent
    phone.send("tap", ticket=ticket, move=TITHE)
    phone.next("notice")
    assert table.match.view("hunter").hunter.hand_size == 3


@pytest.mark.parametrize(
    ("seat", "move"),
    [("witch", TITHE), ("witch", "play magpie"), ("hunter", "gain"), ("hunter", "play raven")],
)
def test_only_what_a_phone_is_offered_is_made(table_at, seat, move):
    table = table_at(position()).seat()
    revision = table.match.revision
    for ticket in {phone.page["ticket"] for phone in table.phones.values()}:
        table.phones[seat].send("tap", ticket=ticket, move=move)
        table.phones[seat].next("notice")
    assert table.match.revision == revision


def test_a_dialog_on_the_computer_pauses_the_phones(table_at):
    table = table_at(position()).seat()
    phone = table.phones["hunter"]
    table.driver.key("escape")
    phone.tap(TITHE)
    phone.next("notice")
    assert not phone.offers and not table.match.view("hunter").this_turn
    table.driver.key("escape")
    assert TITHE in table.catch_up().phones["hunter"].offers


# Who is asked, with what, and after which moves.
CHOICES = {
    "hand-limit": ("witch", {"hand": ["magpie"] * 8}, ["gain", "gain", "gain", "end"]),
    "play": ("hunter", {}, ["visit green-2", "skip", "use"]),
    "keep": ("witch", {}, ["visit red-1", "skip", "use"]),
    "discard-cost": ("witch", {"hand": ["devils-bargain", "magpie", "raven"]}, ["devils-bargain"]),
    "peek": ("hunter", {"hand": ["dawn-search"]}, ["dawn-search"]),
    "search": ("witch", {"familiars": ["raven"]}, ["gain familiar", "empower familiar-1"]),
    "foresee": ("witch", {"hand": ["double-bluff"]}, ["double-bluff", "target red-2"]),
}


@pytest.mark.parametrize("kind", PRIVATE_CHOICES)
def test_a_private_choice_is_made_on_the_phone_with_no_curtain(table_at, kind):
    seat, own, moves = CHOICES[kind]
    start = position(seat, influence=9, **own)
    table = table_at(start | {"turn": 4} if "end" in moves else start).seat()
    scene, phone = table.driver.scene, table.phones[seat]
    for move in moves:
        table.tap(seat, f"play {move}") if move in own.get("hand", ()) else submit(table, move)
    view = table.match.view(seat)
    assert view.decision.kind == kind and phone.page["urgent"]
    assert sorted(phone.offers) == sorted(map(str, view.decision.moves))
    assert {card["id"] for card in phone.page["looking"]} == set(view.looking)
    assert table.driver.line == "Choose on your phone."
    assert (table.driver.view.decision, table.driver.view.looking) == (None, ())
    assert table.driver.table.seat.why_no_undo()
    while phone.page["urgent"]:
        table.tap(seat, phone.offers[-1])
    assert table.driver.scene is scene and table.driver.view.decision


def test_a_pawn_on_the_play_space_waits_for_the_phone(table_at):
    table = table_at(position("witch", influence=9)).seat()
    table.driver.drag("pawn:familiar", "space:play")
    assert table.catch_up().phones["witch"].offers == ["skip", "play blood-moon", "play magpie"]
    view = table.tap("witch", "play blood-moon").driver.view
    assert view.rows["enchantment"][0].card == "blood-moon" and not view.familiar_pawn


def test_a_seat_without_a_phone_has_the_curtain_and_space(table_at):
    table = table_at(position("witch")).seat("hunter")
    driver = table.driver.lift()
    assert isinstance(driver.scene, SecretsScene)
    driver.key("return")
    assert isinstance(driver.key_down("space").scene, PeekScene)
    driver.key_up("space").drag("pawn:1", "space:play")
    assert isinstance(driver.scene, CurtainScene)
    table.join("witch").catch_up()  # late, and the curtain goes
    assert isinstance(driver.scene, TableScene) and "skip" in table.phones["witch"].offers


def test_when_a_phone_goes_flat_the_choice_is_made_behind_the_curtain(table_at):
    table = table_at(position()).seat()
    driver = table.driver.drag("pawn:1", "space:play")
    table.phones.pop("hunter").close()
    table.until(lambda: "Your phone is away" in driver.line)
    driver.key("space").lift().play(TITHE)
    assert driver.view.hunter.discard == ("church-tithe",) and driver.view.hand == ()
    assert table.join("hunter").phones["hunter"].page["hand"][0]["id"] == "watchtower"


def test_hints_and_notes_are_on_the_phone(table_at):
    table = table_at(position(), help=True).seat()
    hunter, witch = table.phones["hunter"], table.phones["witch"]
    heard = [it for it in witch.heard if "page" in it]
    hunter.send("hint")
    while not hunter.next()["hint"].startswith("Hint: "):
        pass
    entry = {"mark": "likely", "note": "Zażółć"}
    hunter.send("note", villager="blue-1", entry=entry)
    assert hunter.next()["notebook"][0]["entry"] == entry
    assert table.match.record.notes["blue-1"].note == "Zażółć"
    assert [it for it in table.catch_up().phones["witch"].heard if "page" in it] == heard


def test_the_witch_cannot_write_in_his_notebook(table_at):
    table = table_at(position()).seat()
    table.phones["witch"].send("note", villager="blue-1", entry={"mark": "likely"})
    assert table.catch_up().catch_up().match.record.notes == {}


def test_a_card_that_cannot_be_played_says_why(table_at):
    table = table_at(position("witch", hand=["black-sabbat"])).seat()
    [card] = table.phones["witch"].page["hand"]
    assert not card["offers"] and "influence" in card["why_not"]


def test_the_page_follows_the_windows_language(table_at):
    table = table_at(position()).seat()
    table.driver.ui.change_language("pl")
    assert table.phones["witch"].next()["line"] == "Trwa tura łowcy."


def as_reloaded(match, seat):
    """The seat's page and the table, as a save that is made now would open."""
    saved = saves.read(saves.write(match.to_save()))
    session = PhoneSession(Match.from_save(saved), Worker(inline=True), float, Settings)
    session.seat_phones(set(SEATS))
    session.begin()
    return page_for(seat, session.phones[seat], (), paused=False), session.showing


def film(table, mover, moves):
    """All that the waiting seat is sent, and that the table shows, after each move."""
    waiting, driver = table.phones[OPPONENT[mover]], table.driver
    for move in moves:
        driver.ui.notices.clear()  # that the other twin was set aside
        table.tap(mover, "skip") if move == "?skip" else submit(table, move)
        yield waiting.heard.copy(), driver.frame(), as_reloaded(table.match, OPPONENT[mover])


@pytest.mark.parametrize("mover", SEATS)
def test_twin_games_send_equal_bytes_at_equal_moments(table_at, mover):
    films, could_pay = [], set()
    for start in twins(mover, turn=3 if mover == "witch" else 4):
        start["hunter"]["influence"] = 1
        table = table_at(start, drawing=True).seat()
        films.append(list(film(table, mover, OPPONENTS_TURN[mover])))
        could_pay.add("cannot pay" not in "".join(table.phones[mover].heard))
    assert films[0] == films[1] and could_pay == {True, False}


def test_a_step_that_the_rules_pass_over_is_not_seen_to_be(table_at):
    """Where no card can be paid for, the brew is discarded at once; in the twin it waits."""
    films, brews = [], [{"card": "wild-yeast", "secrets": 1}]
    for card in ("black-sabbat", "toad"):
        table = table_at(position("witch", hand=[card], brews=brews), drawing=True).seat()
        films.append(list(film(table, "witch", ["consume brew-1", "?skip"])))
        assert table.driver.view.witch.discard == ("wild-yeast",)
    assert films[0] == films[1]


def test_choosing_phones_shows_the_codes_and_begins_once_both_have_joined(no_pictures):
    driver = Driver()
    driver.app.go.listening.address = LOOPBACK
    driver.app.title()
    driver.app.go.new_game("standard")
    service = driver.click("Phones as hands").click("Start").scene.service
    server = service.host.server
    assert all(server.url(seat) in driver.text for seat in SEATS)
    phones = [Phone(server.url(seat), driver.send) for seat in SEATS]
    assert [phone.next()["seat"] for phone in phones] == list(SEATS)
    assert driver.send().text.count("A phone has joined") == 2 and "http" not in driver.text
    assert isinstance(driver.wait(2).scene, TableScene)

    driver.key("escape").click("Leave to the title")
    assert isinstance(driver.scene, TitleScene)
    assert all("put away" in phone.next("farewell")["text"] for phone in phones)
    server.thread.join()
    with pytest.raises(ConnectionError):
        fetch(server.url("witch"))


def test_a_save_keeps_no_link_and_opens_no_port_until_asked(table_at, home):
    table = table_at(position()).seat().tap("hunter", TITHE)
    table.driver.app.autosaver.update()
    table.driver.app.autosaver.flush()
    assert not any(it.secret in (home / AUTOSAVE).read_text() for it in table.server.links.values())
    driver = Driver()
    driver.app.go.listening.address = LOOPBACK
    driver.app.go.resume(home / AUTOSAVE)
    assert isinstance(driver.send().scene, LinksScene) and driver.scene.service.host is None
    server = driver.click("Show the codes").scene.service.host.server
    driver.click("Play without phones").lift()
    server.thread.join()
    assert driver.view.hunter.discard == ("church-tithe",)


def test_the_end_reaches_the_phones_and_the_game_is_kept_and_retold(table_at, home):
    table = table_at(
        position("witch"), names={"witch": "Ann", "hunter": "Bob"}, drawing=True
    ).seat()
    driver = table.driver.play("ritual red-2").wait().wait()
    assert isinstance(driver.scene, EndingScene)
    for phone in table.phones.values():
        assert phone.next("farewell")["text"] == "" and "the witch has won" in phone.page["line"]
    table.server.thread.join()
    driver.app.autosaver.flush()
    [finished] = (home / FINISHED).glob("*.json")
    assert json.loads(finished.read_text())["session"]["phones"]
    scores = {it.name: (it.total.won, it.total.lost) for it in read_book(home).pages.values()}
    assert scores == {"Ann": (1, 0), "Bob": (0, 1)}
    assert isinstance(driver.click("The game retold").scene, ReplayScene)
    assert table.match.rematch(swap_sides=True).record.with_phones


@pytest.mark.parametrize("villager", ["red-2", "green-2"], ids=["one card", "up to two"])
def test_one_tap_uses_a_skill_and_plays_the_card_as_two_steps_would(table_at, villager):
    ends = []
    for at_the_table in ([], ["use"]):
        table = table_at(position(influence=9)).seat()
        submit(table, f"visit {villager}", "skip", *at_the_table)
        hand = table.phones["hunter"].page["hand"]
        table.tap("hunter", TITHE)
        witchs_page = table.phones["witch"].page | {"ticket": None}
        ends.append((hand, table.match.game.dumps(), table.driver.view, witchs_page))
    assert ends[0] == ends[1]


def test_a_skill_that_no_card_can_be_paid_for_at_says_so_on_the_phone_alone(table_at):
    seen, lines = [], []
    for card in ("black-sabbat", "toad"):
        table = table_at(position("witch", hand=[card], influence=0), drawing=True).seat()
        seen.append(list(film(table, "witch", ["visit red-2", "skip"])))
        lines.append(table.phones["witch"].page["line"])
    assert seen[0] == seen[1] and ["cannot pay" in line for line in lines] == [True, False]


@pytest.mark.parametrize("behind_the_curtain", [False, True])
def test_a_stray_pawn_on_play_is_undone_and_nothing_else(table_at, behind_the_curtain):
    table = table_at(position()).seat()
    driver = table.driver.play("gain")
    before = driver.view
    table.phones.pop("hunter").close()
    driver.drag("pawn:1", "space:play")
    table.until(lambda: "or undo" in driver.line)
    if behind_the_curtain:
        driver.key("space").lift()
    assert "undo" in driver.table.model().enabled
    assert driver.key("z", mod=pygame.KMOD_CTRL).view == before


def test_the_other_phone_says_when_to_look_away(table_at):
    table = table_at(position()).seat("witch")
    driver = table.driver.lift()

    def looks_away():
        page = table.catch_up().phones["witch"].page
        return page["line"].startswith("Look away") and page["urgent"]

    assert not looks_away()
    assert driver.key_down("space") and looks_away()
    assert driver.key_up("space") and not looks_away()
    assert driver.drag("pawn:1", "space:play") and looks_away()
    assert driver.lift() and looks_away()
    assert driver.play(TITHE) and not looks_away()
