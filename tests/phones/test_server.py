"""What the server gives, and to whom; and all that it refuses."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import ifaddr
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from roanoke_gui.app.cli import main
from roanoke_gui.phones import limits, protocol
from roanoke_gui.phones.addresses import local_addresses
from roanoke_gui.phones.files import servable_files
from roanoke_gui.phones.server import PhoneServer
from roanoke_gui.screens.routes import Listening
from rules import Game
from tests.phones.phone import (
    LOOPBACK,
    Phone,
    fetch,
    open_socket,
    play_a_card,
    printed_links,
    until,
)
from tests.phones.table import WITH_PHONES
from tests.window.driver import Driver
from tests.window.real_window import PATIENCE
from tests.window.twins import TABLE

PAGE = protocol.write("page")


@pytest.fixture
def server():
    server = PhoneServer(LOOPBACK, 0, servable_files())
    server.show("witch", PAGE)
    yield server
    server.stop("")
    server.thread.join()


def is_hung_up_on(line):
    with pytest.raises(ConnectionClosed):
        while True:
            line.recv(PATIENCE)
    return True


def test_only_the_page_and_its_pictures_can_be_fetched(harbour, server):
    url, pack_picture = server.url("witch"), next(harbour.glob("**/cards/*.svg")).stem
    for name in ("", "/", "?from=camera", "/page.js", "/cards/magpie", f"/cards/{pack_picture}"):
        assert fetch(url + name)[0] == 200, name
    for name in (
        "/../icon", "/cards/../../pyproject.toml", "/%2e%2e/LICENSE", "/cards/magpie.svg", "//icon",
        "/translations/pl.po", "/cards", "/cards/", "/phone/index.html", "/cards\\..\\icon",
    ):  # fmt: skip
        assert fetch(url + name)[0] == 404, name


def test_a_wrong_secret_gets_nothing(server):
    url = server.url("witch")
    root, secret = url.rsplit("/", 1)
    assert len(secret) >= 22 and url != server.url("hunter")
    for wrong in (url[:-1], url + "x", f"{root}/{secret.swapcase()}", f"{root}/", f"{root}/%ff"):
        assert fetch(wrong)[0] == fetch(f"{wrong}/page.js")[0] == 404
        with pytest.raises(InvalidStatus, match="404"):
            open_socket(wrong)


def test_a_foreign_origin_or_host_is_refused(server):
    """The names are only headers: every connection is to loopback."""
    url = server.url("witch")
    for origin in ("http://elsewhere.invalid", "null", f"http://{LOOPBACK}", None):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(url, origin=origin)
    assert fetch(url, Origin="http://elsewhere.invalid") == (403, b"")
    assert fetch(url, Host=f"elsewhere.invalid:{server.port}") == (403, b"")


def test_the_first_device_holds_the_seat_until_there_is_a_new_link(server):
    url = server.url("witch")
    first = Phone(url)
    first.next()
    second = Phone(url, device="b" * 32)
    assert "Another phone" in second.next("farewell")["text"] and second.page is None

    again = Phone(url)
    assert again.next() and "another tab" in first.next("farewell")["text"]
    again.close()
    until(lambda: not server.links["witch"].connection, "it to leave")
    assert Phone(url, device="b" * 32).next("farewell")

    holder = Phone(url)
    holder.next()
    server.new_link("witch")
    assert "no longer works" in holder.next("farewell")["text"] and fetch(url)[0] == 404
    server.show("witch", PAGE)
    with closing(Phone(server.url("witch"), device="b" * 32)) as heir:
        assert heir.next() and is_hung_up_on(holder.socket)


@pytest.mark.parametrize(
    "data",
    [
        "", "{", "[]", b'{"type":"hint"}', '{"type":"tap"}', '{"type":"hint","seat":"hunter"}',
        '{"type":"tap","ticket":"1","move":"skip"}', '{"type":"tap","ticket":true,"move":"skip"}',
        '{"type":"note","villager":"nobody","entry":{}}', "[" * 1000,
        json.dumps({"type": "note", "villager": "red-1", "entry": {"note": "x" * 41}}),
        json.dumps({"type": "hello", "device": "b" * 32}),
        '{"type":"hint"}'.ljust(protocol.MOST_MESSAGE_BYTES + 1),
    ],
    ids=range(13),
)  # fmt: skip
def test_a_malformed_or_oversized_message_ends_the_connection(server, data):
    phone = Phone(server.url("witch"))
    phone.socket.send(data)
    assert is_hung_up_on(phone.socket) and not server.links["witch"].inbox
    with closing(Phone(server.url("witch"))) as back:
        assert back.next()


def test_nothing_is_sent_or_taken_before_a_hello(server):
    line = open_socket(server.url("witch"))
    line.send('{"type":"hint"}')
    with pytest.raises(ConnectionClosed):
        line.recv(PATIENCE)
    assert not server.links["witch"].inbox and server.links["witch"].device is None


@pytest.mark.parametrize("by", ["messages", "bytes"])
def test_a_flood_is_cut_off_and_the_other_seat_plays_on(server, by):
    flooder, other = Phone(server.url("witch")), Phone(server.url("hunter"))
    with suppress(ConnectionClosed):
        for _each in range(500):
            flooder.send("hint") if by == "messages" else flooder.socket.pong(b"x" * 125)
    assert is_hung_up_on(flooder.socket)
    assert len(server.links["witch"].inbox) <= limits.MESSAGES.at_once
    other.catch_up()
    other.close()


def test_one_address_may_hold_only_so_many_connections(server):
    address = LOOPBACK, urlsplit(server.url("witch")).port
    with closing(Phone(server.url("witch"))) as phone, ExitStack() as idle:
        phone.next()
        for _each in range(limits.MOST_OPEN_FOR_AN_ADDRESS - 1):
            idle.enter_context(socket.create_connection(address))
        with pytest.raises(ConnectionError):
            fetch(server.url("witch"))
        assert phone.catch_up()


def test_an_allowance_runs_out_and_comes_back(monkeypatch):
    now = [0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    allowance = limits.Allowance(limits.RateLimit(a_second=2, at_once=5))
    for now[0], taken in ((0, 5), (1, 2), (100, 5)):
        assert sum(allowance.take() for _each in range(9)) == taken


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["mark", "note", ""]), inner),
    max_leaves=4,
)
SOUND = (
    {"type": "tap", "ticket": 1, "move": "skip"},
    {"type": "note", "villager": "red-1", "entry": {"mark": "likely", "note": "hm"}},
    {"type": "hello", "device": "a" * 32},
)


@st.composite
def nearly_sound(draw):
    message = draw(st.sampled_from(SOUND))
    if draw(st.booleans()):
        return json.dumps(message | {draw(st.sampled_from([*message, "more"])): draw(ANYTHING)})
    text = json.dumps(message)
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.text(st.characters(), max_size=3)) + text[at + draw(st.booleans()) :]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(nearly_sound() | st.text(st.characters()) | st.binary())
def test_the_reader_refuses_anything_or_reads_what_can_be_saved(data):
    if message := protocol.read(data):
        assert message.type == json.loads(data)["type"]
        assert protocol.read(message.model_dump_json()) == message


def adapters(**addresses):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]


@pytest.mark.parametrize(
    ("interfaces", "offered"),
    [
        (adapters(lo=LOOPBACK, docker0="172.17.0.1", wlan0="10.0.0.7"), ["10.0.0.7", "172.17.0.1"]),
        (adapters(eth0="10.1.1.1", wlan0="192.168.1.20"), ["192.168.1.20", "10.1.1.1"]),
        (
            adapters(**{"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.0.5"}),
            ["192.168.0.5", "192.168.56.1"],
        ),
        (adapters(en1="169.254.3.3", en0="172.20.10.2"), ["172.20.10.2", "169.254.3.3"]),
        (adapters(eth0="11.22.33.44", v6=("fe80::1", 0, 1), down="0.0.0.0"), []),
    ],
)
def test_a_home_networks_address_comes_first_and_a_public_one_never(
    monkeypatch, interfaces, offered
):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: interfaces)
    assert local_addresses() == [*offered, LOOPBACK]


def test_the_address_is_shown_before_it_is_used_and_can_be_changed(monkeypatch, no_pictures):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="192.168.1.20"))
    driver = Driver().start(Game.new(), **WITH_PHONES)
    service = driver.scene.service
    assert "address: 192.168.1.20" in driver.text and service.host is None
    driver.scene.controls()[0].activate()
    assert service.address == LOOPBACK and service.host is None
    assert f"http://{LOOPBACK}:" in driver.click("Show the codes").text
    service.address = "192.168.1.20"  # only shown
    assert "same Wi-Fi" in driver.key("tab").text and "firewall" in driver.text
    service.stop()


def test_a_network_that_is_joined_late_is_offered_and_no_phone_is_lost(monkeypatch, table_at):
    table = table_at(TABLE).join("witch")
    table.service.choose_address(LOOPBACK)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="192.168.1.20"))
    table.driver.wait(5)
    assert table.service.addresses == ["192.168.1.20", LOOPBACK]
    assert table.service.host.server is table.server and table.service.joined == {"witch"}


def test_a_port_that_is_taken_is_named(no_pictures):
    with socket.create_server((LOOPBACK, 0)) as taken:
        driver, said = Driver(), []
        driver.app.go.listening = Listening(True, LOOPBACK, taken.getsockname()[1], said.append)
        driver.start(Game.new(), **WITH_PHONES)
    assert "another program uses that port" in said[0] and said[0] in driver.text


@pytest.mark.parametrize("address", ["0.0.0.0", "wifi", "127.0.0.1:", "127.0.0.1:70000", "::1"])
def test_the_command_wants_one_address(address, capsys):
    with pytest.raises(SystemExit):
        main(["--phones", address, "--version"])
    assert "is not one address" in capsys.readouterr().err


def test_the_command_prints_two_links_and_needs_nothing_that_the_executable_lacks(tmp_path):
    position, output = tmp_path / "position.yaml", tmp_path / "links.txt"
    position.write_text(json.dumps(TABLE))
    program = (
        "import sys; sys.modules.update(ssl=None, _hashlib=None);"
        "from roanoke_gui.app.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "--position", position, "--phones", LOOPBACK]
    with output.open("w") as file, subprocess.Popen(command, stdout=file) as game:
        try:
            assert play_a_card(*printed_links(output)) == "play blood-moon"
        finally:
            game.kill()


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("roanoke_gui.phones.host", {"pygame"}),
        (
            "roanoke_gui.app.cli, roanoke_gui.app.launch, roanoke_gui.app.start, "
            "roanoke_gui.app.router",
            {"roanoke_gui.phones", "websockets", "segno", "ifaddr"},
        ),
    ],
    ids=["the server needs no pygame", "no other game needs the server"],
)
def test_what_is_imported(module, unwanted):
    said = subprocess.check_output(
        [sys.executable, "-c", f"import sys, {module}; print(*sys.modules)"]
    )
    assert not unwanted & set(said.decode().split())
