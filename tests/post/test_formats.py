"""The code and the invitation: what they survive, what they refuse, and what they keep secret."""

import base64
import html
import json
import random
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.match import Match
from roanoke_gui.session.post import codes, letters
from roanoke_gui.session.post.codes import find_codes, read_code
from roanoke_gui.session.post.correspondent import Correspondent
from roanoke_gui.session.post.invitation import (
    by_post,
    invitation_to,
    read_invitation,
    write_invitation,
)
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.session import session_for
from roanoke_gui.storage.invitations import open_invitation
from roanoke_gui.storage.save_files import open_save
from rules import Game
from rules.base.files import BadInput
from rules.base.terms import OPPONENT
from rules.core.moves import SKIP, parse
from rules.game import moves_by_turn
from tests.engine.support import random_move, varied_game
from tests.post.friends import pair, play_turn, receive
from tests.window.twins import twins

SAMPLES = Path(__file__).parents[1] / "samples"
INVITATION = (SAMPLES / "invitation-1.roanoke").read_text()
CODES = (SAMPLES / "codes-1.txt").read_text().split()
fuzz = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def copy_of(match):
    return Match(match.game.clone(), record=match.record)


@pytest.fixture(scope="module")
def invited():
    return read_invitation(INVITATION).match


def refusal(match, text):
    before = match.to_save()
    with pytest.raises(BadInput) as refused:
        receive(match, text)
    assert match.to_save() == before
    return str(refused.value)


def exchange(matches, turns):
    """Returns the codes that were sent."""
    sent = []
    while len(sent) < turns and (seat := matches["witch"].to_move):
        sent.append(play_turn(matches[seat], len(sent)))
        receive(matches[OPPONENT[seat]], sent[-1])
    return sent


def test_the_samples_of_version_1_still_make_the_same_game(invited):
    matches = {"hunter": copy_of(invited), "witch": invitation_to(invited, {}).match}
    for number, code in enumerate(CODES):
        sender, receiver = ("hunter", "witch") if number % 2 else ("witch", "hunter")
        receive(matches[receiver], code)
        matches[sender].reset(matches[receiver].game.clone())
    saved = open_save(SAMPLES / "post-save-3.json")
    assert moves_by_turn(matches["hunter"].game) == moves_by_turn(saved.game)
    assert matches["witch"].names == saved.names == {"witch": "Anna", "hunter": "Łukasz"}
    assert matches["hunter"].game.ending == "conceded"
    assert Correspondent(saved).last_code() == CODES[5]


@pytest.mark.parametrize("seed", range(0, 24, 3))
def test_both_computers_come_to_the_same_table_by_short_codes(seed):
    matches = pair(varied_game(seed), host="witch" if seed % 2 else "hunter")
    for match in matches.values():
        match.amend(names=dict.fromkeys(OPPONENT, "🐈" * 24))  # the longest that can be typed
    assert max(map(len, exchange(matches, 16))) <= 300
    assert matches["witch"].game.dumps() == matches["hunter"].game.dumps()


def wrapped(code, between):
    return between.join(textwrap.wrap(code, 23))


CHATS = {
    "words": lambda code: f"Roanoke 2 is fun!! my turn:{code}Don't peek, Zbyszek",
    "wrapped": lambda code: wrapped(code, "\r\n"),
    "quoted": lambda code: f"On Friday, Ann wrote:\n> > {wrapped(code, chr(10) + '> > ')}",
    "hyphenated": lambda code: wrapped(code, "\N{SOFT HYPHEN}–\n"),
    "markdown": lambda code: f"```\n**_{wrapped(code, '_** ||')}`\n```",
    "punctuation": lambda code: f"“{wrapped(code, chr(0xA0) + chr(0x200B))}”…",
    "emoji": lambda code: f"🧙‍♀️{wrapped(code, '😀')}🔥",
    "html": lambda code: f"<p>{wrapped(code, '<br />' + html.escape('> ') + '&nbsp;')}</p>",
    "lower case": str.lower,
    "full width": lambda code: "".join(chr(ord(it) + 0xFEE0) for it in code),
    "without its first word": lambda code: code.removeprefix("ROANOKE1"),
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_code_survives_a_chat(invited, chat):
    receive(match := copy_of(invited), CHATS[chat](CODES[0]))
    assert match.turn == 2


def test_codes_that_touch_are_told_apart():
    found = find_codes(f"{CODES[0]}{CODES[1]} thx\n{CODES[2]}")
    assert list(map(read_code, found)) == [read_code(*find_codes(it)) for it in CODES[:3]]


def test_any_letter_changed_lost_or_doubled_is_called_damage(invited):
    code = CODES[0]
    for at in range(len("ROANOKE1"), len(code)):
        other = "C" if code[at] != "C" else "D"
        for spoilt in (code[:at] + other + code[at + 1 :], code[:at] + code[at + 1 :]):
            with pytest.raises(BadInput, match="damaged or cut short"):
                read_code(*find_codes(spoilt))
    assert "send it whole" in refusal(invited, code[:50] + code[49:])
    assert "send it whole" in refusal(invited, code[:40])
    assert "send it whole" in refusal(invited, code[30:])


def test_a_code_out_of_its_place_says_what_to_ask_for(monkeypatch):
    matches = pair(Game.new(seed=2))
    witch, hunter = matches["witch"], matches["hunter"]
    behind, astray = copy_of(hunter), copy_of(witch)
    sent = exchange(matches, 3)
    assert "your own code" in refusal(witch, sent[2])
    assert "already: it is turn 3. Now it is your move" in refusal(hunter, sent[2])
    assert "Ask for the code of turn 4" in refusal(witch, sent[1])
    assert "for turn 3, but your game is only at turn 1" in refusal(behind, sent[2])
    assert "copies of the game differ" in refusal(hunter, play_turn(astray, seed=77))
    assert "copies of the game differ" in refusal(astray, sent[1])
    with monkeypatch.context() as later:
        later.setattr(codes, "VERSION", 2)
        newer = play_turn(hunter)
    assert "newer version" in refusal(witch, newer)


def test_a_paste_past_the_limit_is_refused():
    with pytest.raises(BadInput, match="too long"):
        find_codes("C" * (codes.MOST_LETTERS + 1))


@pytest.mark.parametrize("when", ["before moving", "in mid-turn", "code unsent", "codes crossing"])
def test_giving_up_arrives_at_any_moment(when):
    matches = pair(Game.new(seed=2))
    witch, hunter = matches["witch"], matches["hunter"]
    if when != "before moving":
        exchange(matches, 3)
        hunter.choose([random_move(hunter.game, random.Random(1))])
    if when in ("code unsent", "codes crossing"):
        code = play_turn(hunter)
    if when == "codes crossing":
        receive(witch, code)
        crossing = play_turn(witch)
    hunter.concede("hunter")
    receive(witch, last := Correspondent(hunter).last_code())
    assert (witch.game.winner, witch.game.ending) == ("witch", "conceded")
    assert refusal(witch, last) == "This game is over."
    if when == "codes crossing":
        assert "send your last code" in refusal(hunter, crossing)
    else:
        assert witch.game.dumps() == hunter.game.dumps()


def test_a_private_step_that_is_skipped_does_not_lengthen_the_code():
    lengths, counts = set(), set()
    for position in twins("hunter", turn=4):
        position["hunter"]["influence"] = 1  # only one twin can pay for a card
        match = by_post(Match(Game.from_position(position)), "hunter")
        for move in ("draw", "visit green-2", "skip", "use", "gain", "end"):
            if match.movers_view().decision.kind == "play":
                match.choose([SKIP])
            match.choose([parse(move)])
        lengths.add(len(Correspondent(match).last_code()))
        counts.add(len(moves_by_turn(match.game)[0]))
    assert (len(counts), len(lengths)) == (2, 1)


@pytest.mark.parametrize("mover", OPPONENT)
def test_the_friend_is_shown_the_same_whatever_the_sender_hides(mover):
    def film(position):
        matches = pair(Game.from_position(position))
        for move in ("draw", "gain", "gain familiar" if mover == "witch" else "gain", "end"):
            matches[mover].choose([parse(move)])
        receive(watcher := matches[OPPONENT[mover]], Correspondent(matches[mover]).last_code())
        session = session_for(watcher, Worker(inline=True), float, Settings)
        session.begin()
        seat = SeatHandle(session, session.showing)
        return seat.shown, seat.view_before_last_turn(), seat.views_so_far()

    first, second = map(film, twins(mover, turn=3 if mover == "witch" else 4))
    assert first == second
    assert first[0].replays


def test_the_same_turn_reads_differently_in_each_game():
    first, second = (play_turn(by_post(Match(Game.new(seed=1)), "witch")) for _twin in range(2))
    alike = sum(a == b for a, b in zip(first[14:], second[14:], strict=True))
    assert alike < len(first) / 3


def test_an_invitation_has_no_notebook_nor_the_turn_in_progress():
    matches = pair(Game.new(seed=2))
    exchange(matches, 1)
    hunter = matches["hunter"]
    plain = write_invitation(invitation_to(hunter, {}))
    hunter.choose([random_move(hunter.game, random.Random(1))])
    hunter.amend(notes={"red-1": {"note": "her!"}})
    assert write_invitation(invitation_to(hunter, {})) == plain
    assert hunter.view("witch").witch_is not in plain


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_invitation_opens_as_a_mailer_or_an_editor_leaves_it(tmp_path, invited, encoding):
    path = tmp_path / "roanoke (1).roanoke"
    path.write_text(INVITATION, encoding, newline="\r\n")
    assert open_invitation(path).match.to_save() == invited.to_save()


def with_save(data):
    return json.dumps(json.loads(INVITATION) | {"save": base64.b64encode(data).decode()})


def with_picture(name, data):
    pictures = {name: base64.b64encode(data).decode()}
    return json.dumps(json.loads(INVITATION) | {"pictures": pictures})


SAVE = zlib.decompress(base64.b64decode(json.loads(INVITATION)["save"]))
BAD_INVITATIONS = {
    "cut short": (INVITATION[:3000], "send the file again"),
    "empty": ("", "send the file again"),
    "deep": ("[" * 100_000, "send the file again"),
    "newer": ('{"game": "roanoke-invitation", "version": 2, "more": 1}', "newer version"),
    "swelling": (with_save(zlib.compress(SAVE + b" " * 3_000_000)), "send the file again"),
    "an ordinary save": (with_save(zlib.compress(Game.new().dumps().encode())), "damaged"),
    "an illegal move": (
        with_save(zlib.compress(SAVE.replace(b'"turns": [""]', b'"turns": ["end"]'))),
        "cannot play the game",
    ),
    "a name with a path": (with_picture("cards/../../x.svg", b"<svg/>"), "damaged"),
    "a bad picture": (with_picture("cards/x.png", b"no"), "not a PNG"),
}


@pytest.mark.parametrize("kind", BAD_INVITATIONS)
def test_a_bad_invitation_is_refused_with_its_cause(kind):
    text, cause = BAD_INVITATIONS[kind]
    with pytest.raises(BadInput, match=cause):
        read_invitation(text)


def spliced(whole, pieces):
    return st.builds(
        lambda at, cut, piece: whole[:at] + piece + whole[at + cut :],
        st.integers(0, len(whole)),
        st.integers(0, 40),
        pieces,
    )


def assert_is_the_turn_or_nothing(invited, deliver):
    match = copy_of(invited)
    try:
        deliver(match)
    except BadInput:
        assert (match.revision, match.turn) == (0, 1)
    else:
        assert match.to_move != "witch"
        assert Match.from_save(match.to_save()).game.dumps() == match.game.dumps()


@fuzz
@given(st.text() | spliced(CODES[0], st.text() | st.text("CDFG&#;<br>9ROANOKE")))
def test_fuzzed_text_is_the_turn_or_changes_nothing(invited, text):
    for found in find_codes(text):
        assert_is_the_turn_or_nothing(
            invited, lambda match, it=found: Correspondent(match).receive(read_code(it).contents)
        )


@fuzz
@given(
    st.fixed_dictionaries(
        {},
        optional={
            "turn": st.integers(0, 3) | st.integers(0, 65_535),
            "count": st.integers(0, 12) | st.integers(0, 65_535),
            "choices": st.binary(max_size=30),
            "table": st.binary(min_size=4, max_size=4),
        },
    ),
    st.booleans(),
    st.text(max_size=60),
)
def test_a_fuzzed_turn_under_sound_checksums_is_legal_or_changes_nothing(
    invited, changes, conceded, name
):
    key = invited.record.post.key
    sound = letters.unseal(read_code(*find_codes(CODES[0])).contents, key)
    letter = letters.Letter("witch", replace(sound.moves, **changes), conceded, name)
    contents = letters.seal(letter, key)
    assert_is_the_turn_or_nothing(invited, lambda match: Correspondent(match).receive(contents))


@fuzz
@given(
    spliced(INVITATION, st.text())
    | spliced(SAVE[:2500], st.binary(max_size=4) | st.sampled_from([b"0", b'"', b"null"])).map(
        lambda head: with_save(zlib.compress(head + SAVE[2500:], 1))
    )
)
def test_a_fuzzed_invitation_opens_or_is_refused(text):
    try:
        match = read_invitation(text).match
    except BadInput as problem:
        assert str(problem).strip()
    else:
        assert Correspondent(match).last_code() is None
