"""Packs as players hand them over: zipped, nested, littered; and installing them."""

import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from roanoke_gui.storage import content, pack_store
from roanoke_gui.storage.file_kinds import kind_of
from rules.base.files import BadInput
from rules.base.typed_files import parse_yaml
from rules.content.cards import Card
from rules.content.library import DATA
from rules.exchange import zips

SAMPLES = Path(__file__).parent / "samples" / "packs"
EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "harbour"
TIP = "tip: {name: Tip, type: event, cost: 0, effect: [{draw: 1}]}"


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def example_files(prefix="", slash="/"):
    paths = EXAMPLE.rglob("*.*")
    return {prefix + slash.join(it.relative_to(EXAMPLE).parts): it.read_bytes() for it in paths}


def opened(path):
    return pack_store.open_any(path, kind_of(path))


@pytest.mark.parametrize(("prefix", "slash"), [("", "/"), ("a/b/", "/"), ("a\\", "\\")])
def test_a_zip_loads(home, prefix, slash):
    (home / "packs").mkdir(parents=True)
    zipped(home / "packs" / "h.ZIP", example_files(prefix, slash) | {"__MACOSX/._a": ""})
    assert list(content.collection().warnings.values()) == [[]]
    assert content.picture("cards", "herring-gull").format == "svg"


def test_a_pack_in_an_extra_folder_loads(home):
    shutil.copytree(EXAMPLE, home / "packs" / "download" / "harbour")
    assert "late-ship" in content.library().scenarios


def test_a_folder_wins_over_its_zip_and_a_loose_file_is_named(harbour):
    zipped(harbour.with_name("a.zip"), example_files())
    harbour.with_name("cards.yaml").write_text(TIP)
    assert {pack.name for pack in content.broken_packs()} == {"a.zip", "cards.yaml"}


@pytest.mark.parametrize(
    "stray", ["cover.png", "cards/gull - Copy.svg", "images/a.png", "decks.yaml.txt", "README"]
)
def test_what_is_ignored_is_named_and_disables_nothing(check, harbour, stray):
    (harbour / stray).parent.mkdir(exist_ok=True)
    (harbour / stray).write_text("")
    status, output, _errors = check(harbour)
    named = harbour / stray.removesuffix("/a.png")
    assert (status, f"Warning: {named}: is ignored" in output) == (0, True)
    assert "late-ship" in content.library().scenarios


LINK = zipfile.ZipInfo("cards.yaml")
LINK.external_attr = stat.S_IFLNK << 16


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        *(({name: TIP}, "leads out") for name in ("../a", "/a", "C:/a", "a\\..\\..\\b", LINK)),
        ({str(number): "" for number in range(2001)}, "too many files"),
        ({"a": bytes(2**20), "b": "b"}, "too large once unpacked"),
        ({"cards.yaml": "tip: 1"}, "a.zip.cards.yaml, line 1"),
        ({}, "is not a pack"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_is_refused(tmp_path, monkeypatch, files, cause):
    monkeypatch.setattr(zips, "MOST_MEGABYTES", 1)
    with pytest.raises(BadInput, match=cause):
        opened(zipped(tmp_path / "a.zip", files))


def test_a_zip_damaged_anywhere_is_refused_or_whole(tmp_path):
    raw = zipped(tmp_path / "a.zip", {"cards.yaml": TIP}).read_bytes()
    outcomes = set()
    for at in range(len(raw)):
        (tmp_path / "a.zip").write_bytes(raw[:at] + b"\xff" + raw[at + 1 :])
        try:
            outcomes |= {*opened(tmp_path / "a.zip").content.cards}
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {"tip", "refused"}


def test_each_card_that_never_works_is_warned_of(check):
    status, output, _errors = check(SAMPLES / "never-works")
    lines = output.splitlines()[1:]
    assert (status, len(lines)) == (0, 4)
    for line, cause in zip(
        lines, ("this villager", "bar ends", "evidence", "evidence"), strict=True
    ):
        assert cause in line


def test_the_games_own_cards_raise_no_warning(check):
    status, output, _errors = check(DATA / "cards.yaml", *DATA.glob("packs/*"), SAMPLES / "clipped")
    assert (status, "Warning" in output) == (0, False)


def test_a_name_that_folds_to_anothers_is_warned_of_and_read_exactly(home):
    path = shutil.copytree(SAMPLES / "name-clash", home / "packs" / "clash")
    assert "almost the same as “Toad”" in content.collection().warnings[path][0]
    assert content.parse_deck("2 Toad+\n1 Toad").deck.cards == {"my-toad": 2, "toad": 1}


@pytest.mark.parametrize("name", ["1:30", "No", "010", "1587", "1.10", "2026-01-02", "true"])
def test_yaml_values_mean_what_they_look_like(name):
    card = parse_yaml(f"name: {name}\ntype: event\ncost: 010\neffect: [draw: 1]", "").as_a(Card)
    assert (card.name, card.cost) == (name, 10)


def test_installing_keeps_a_pack_of_the_same_name(harbour, tmp_path):
    pack = opened(zipped(tmp_path / "a.zip", {"cards.yaml": TIP, "pack.yaml": "name: The Harbour"}))
    assert (pack_store.installed_copy(pack), pack_store.rivals(pack)) == (None, [])
    pack_store.install(pack)
    assert {"tip", "herring-gull"} <= content.library().cards.keys()
    assert pack_store.installed_copy(pack)


def test_a_pack_that_is_replaced_is_kept_aside(harbour, tmp_path):
    files = example_files()
    files["cards.yaml"] = files["cards.yaml"].replace(b"cost: 1", b"cost: 2")
    pack_store.install(opened(zipped(tmp_path / "a.zip", files)))
    assert (content.library().cards["herring-gull"].cost, content.broken_packs()) == (2, ())
    (kept,) = pack_store.replaced_folder().iterdir()
    assert opened(kept).content.cards["herring-gull"].cost == 1


def test_one_file_installs_as_a_pack_of_its_name(home, tmp_path):
    (tmp_path / "Żart.yaml").write_text(TIP)
    pack_store.install(opened(tmp_path / "Żart.yaml"))
    assert content.collection().pack_of("tip").name == "Żart"
