"""The page itself, in Chromium at 360×640 with touch. No real phone is used."""

from collections import Counter

import pytest

from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.session.notes import VillagerNote
from roanoke_gui.storage import content
from rules import Game
from rules.base.files import Document
from rules.base.terms import SEATS
from rules.bots import make_bot
from rules.core.moves import SKIP
from rules.game import game_at
from tests.phones.browser import CHROMIUM, WHY_SKIPPED, browser
from tests.window.twins import TABLE

pytestmark = pytest.mark.skipif(not CHROMIUM, reason=WHY_SKIPPED)
MARKUP = "<img src=x onerror=alert(1)>"
FITS = "document.documentElement.scrollWidth <= 360"


@pytest.fixture(scope="module")
def two_browsers():
    with browser() as witch, browser() as hunter:
        yield {"witch": witch, "hunter": hunter}


@pytest.fixture
def browsers(two_browsers):
    yield two_browsers
    for each in two_browsers.values():
        each.open("about:blank")
        each.errors.clear()
        each.fetched.clear()


def join(table, phone, seat):
    phone.frame = table.frame
    phone.join(table.url(seat), seat)


def make(phone, move):
    if move.card:
        phone.tap(f".offered[data-card={move.card}]")
    phone.tap(f"[data-move='{move}']")


def test_two_browsers_play_a_whole_game(table_at, browsers):
    table = table_at(Game.new("welcome", seed=5))
    for seat in SEATS:
        join(table, browsers[seat], seat)
    match, scene = table.match, table.begin().driver.scene
    bots, tapped = {seat: make_bot("novice", seed=2) for seat in SEATS}, Counter()
    while seat := match.to_move:
        assert table.driver.scene is scene  # no curtain
        view, phone, revision = match.view(seat), browsers[seat], match.revision
        owed = match.unasked_play is not None
        move = SKIP if owed else bots[seat].choose(view, view.decision.moves)
        if move.card or scene.seat.shown.waits_for_phone:
            ticket = table.service.session.phones[seat].ticket
            phone.wait_for(f"document.body.dataset.ticket == {ticket}")
            if phone.value("document.querySelector('#hand').hidden"):
                phone.tap("nav [name=hand]")
            make(phone, move)
            table.until(lambda: match.revision != revision)  # noqa: B023 (called at once)
            assert phone.value(FITS)
            tapped[seat, move.verb] += 1
        else:
            scene.seat.submit([move])
        table.frame()
    assert min(tapped[seat, "play"] for seat in SEATS) >= 2
    assert isinstance(table.driver.wait().wait().scene, EndingScene)
    for seat, phone in browsers.items():
        phone.wait_for("document.body.innerText.includes('The game is over')")
        assert not phone.errors
        assert all(url.startswith(table.server.url(seat)) for url in phone.fetched)


def test_it_comes_back_by_itself(table_at, browsers):
    table, phone = table_at(TABLE), browsers["witch"]
    join(table, phone, "witch")
    link = table.begin().server.links["witch"]

    def comes_back(after):
        before = link.connection
        after()
        table.until(lambda: link.connection not in (None, before), "the phone to come back")
        phone.wait_for("document.querySelector('.offered') && !document.body.className")

    def losing_the_network():  # with nothing said: the socket only falls silent
        link.connection.loop.call_soon_threadsafe(link.connection.transport.pause_reading)

    def a_locked_screen():
        phone.call("Page.setWebLifecycleState", state="frozen")
        if connection := link.connection:
            connection.loop.call_soon_threadsafe(connection.transport.abort)
        table.driver.play("gain")
        phone.call("Page.setWebLifecycleState", state="active")

    for trouble in (lambda: phone.call("Page.reload"), losing_the_network, a_locked_screen):
        comes_back(trouble)
    influence = str(table.match.view("witch").witch.influence)
    assert phone.value("document.querySelector('.influence').innerText").strip() == influence

    browsers["hunter"].open(table.url("witch"))
    browsers["hunter"].wait_for("document.body?.innerText.includes('Another phone holds')")
    table.service.new_link("witch")
    phone.wait_for("document.body.innerText.includes('no longer works')")
    assert "Magpie" not in phone.value("document.body.textContent")
    phone.new_tab()


@pytest.mark.parametrize("code", ["en", "pl"])
def test_names_notes_and_a_packs_text_stay_text(table_at, browsers, home, code):
    pack = home / "packs" / "odd"
    pack.mkdir(parents=True)
    (pack / "cards.yaml").write_text(
        f"odd: {{name: '{MARKUP}', type: event, cost: 0, effect: [{{draw: 1}}], flavour: '<b>'}}"
    )
    start = TABLE | {"turn": 4, "hunter": TABLE["hunter"] | {"hand": ["odd"]}}
    table = table_at(
        game_at(Document(start, "position"), content.library()), names={"hunter": MARKUP}
    )
    table.driver.ui.change_language(code)
    phone = browsers["hunter"]
    join(table, phone, "hunter")
    table.begin()
    phone.tap("nav [name=notebook]")
    phone.tap("label:has([value=unlikely])")
    phone.tap("input[type=text]")
    phone.wait_for("document.activeElement.type == 'text'")
    phone.call("Input.insertText", text=MARKUP)
    written = {"blue-1": VillagerNote(mark="unlikely", note=MARKUP)}
    table.until(lambda: table.match.record.notes == written)
    assert phone.value(FITS) and phone.value("document.documentElement.lang") == code
    phone.tap("nav [name=hand]")
    phone.tap(".offered")
    phone.wait_for("document.querySelector('dialog').open")
    assert phone.text.count(MARKUP) == 4 and "<b>" in phone.text and phone.value(FITS)
    assert phone.value("document.querySelectorAll('img[src=x]').length") == 0
    assert not phone.errors


def test_no_secret_is_shown_until_it_is_asked_for_and_then_not_for_long(table_at, browsers):
    table = table_at(TABLE | {"turn": 3})
    for seat in SEATS:
        join(table, browsers[seat], seat)
    table.begin()
    for seat, secret in (("witch", "Blacksmith"), ("hunter", "Carpenter")):
        phone, shown = browsers[seat], f"document.body.innerText.includes('{secret}')"
        hand = [table.match.view(seat).setup.cards[it].name for it in table.match.view(seat).hand]
        assert not [it for it in (secret, *hand) if it in phone.text]
        phone.tap("button.unknown")
        phone.wait_for(shown)
        if seat == "hunter":
            phone.tap("nav [name=hand]")
            phone.tap("nav [name=secret]")
            phone.wait_for(f"!document.querySelector('#secret').hidden && !{shown}")
    browsers["witch"].wait_for("!document.body.innerText.includes('Blacksmith')")


def test_a_card_has_its_badge_and_stays_taken_up_when_the_table_moves(table_at, browsers):
    own = TABLE["witch"] | {"hand": ["blood-moon", "creeping-mist"], "influence": 9}
    table, phone = table_at(TABLE | {"witch": own}), browsers["witch"]
    join(table, phone, "witch")
    cards = table.begin().match.view("witch").setup.cards
    phone.tap("nav [name=hand]")
    phone.tap(".offered[data-card=blood-moon]")
    badges = phone.value("[...document.querySelectorAll('#hand .badge')].map(it => it.innerText)")
    numbers = cards["blood-moon"].lift_cost, cards["creeping-mist"].charge
    assert sorted(map(int, badges)) == sorted(numbers)
    phone.wait_for("document.querySelector('dialog').open")
    table.driver.play("gain")
    ticket = table.service.session.phones["witch"].ticket
    phone.wait_for(f"document.body.dataset.ticket == {ticket}")
    assert phone.value("document.querySelector('dialog').open")


def test_a_note_typed_just_before_a_reload_is_kept(table_at, browsers):
    table, phone = table_at(TABLE), browsers["hunter"]
    join(table, phone, "hunter")
    table.begin()
    phone.tap("nav [name=notebook]")
    phone.value("""{
        const note = document.querySelector("input[type=text]");
        note.value = "shifty";
        note.dispatchEvent(new Event("input"));
        clearTimeout(setTimeout(() => {}) - 1);  // the pause in typing never comes
        location.reload();
    }""")
    table.until(lambda: table.match.record.notes == {"blue-1": VillagerNote(note="shifty")})
    phone.wait_for("document.querySelector('[type=text]')?.value == 'shifty'")
