"""A mistake in the game's own data is named by file, line, entry and field."""

import codecs
import re
import shutil

import pytest

from rules.base.files import MOST_BYTES
from rules.content.library import DATA, base_library, load_library
from rules.content.reading import BASE_KINDS

EVENT = "name: Trial, type: event, cost: 1"
ALLY = "name: Trial, type: ally, cost: 1, upkeep_cost: 1"
DECKS = "name: Trial, decks: {witch: witch-starter, hunter: hunter-starter}"


@pytest.fixture
def folder(tmp_path):
    for kind in BASE_KINDS:
        shutil.copy(DATA / f"{kind}.yaml", tmp_path)
    return tmp_path


def complaint(folder):
    with pytest.raises(ValueError, match=re.escape(str(folder))) as caught:
        load_library(folder)
    return str(caught.value)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("cards", "type: event, cost: 1, effect: [{draw: 1}]", ".name: is missing"),
        ("cards", "name: Trial, type: evnt, cost: 1", ".type: must be 'event'"),
        ("cards", "name: Trial, type: event, cots: 1", ".cots: is an unknown key"),
        ("cards", "name: Trial, type: event, cost: -1", ".cost: must be at least 0"),
        ("cards", "name: Trial, type: event, cost: yes", ".cost: must be a whole number"),
        ("cards", EVENT, ": effect: a card of type event needs this"),
        ("cards", f"{EVENT}, effect: [{{draw: 1}}], charge: 2", ": charge: a card of type event"),
        ("cards", f"{EVENT}, effect: {{draw: 1}}", ".effect: must be a list"),
        ("cards", f"{EVENT}, effect: [{{fly: 1}}]", ".effect.1: is not an effect"),
        ("cards", f"{EVENT}, effect: [{{draw: 1}}, {{draw: 0}}]", ".effect.2.draw: must be at"),
        ("cards", f"{EVENT}, effect: [{{put: gold, count: 1}}]", ".effect.1.put: must be 'clues'"),
        ("cards", f"{EVENT}, effect: [{{put: clues}}]", ".effect.1.count: is missing"),
        ("cards", f"{EVENT}, effect: [{{look: 1, keep: 2}}]", ".effect.1: cannot keep more"),
        (
            "cards",
            f"{EVENT}, effect: [{{put: clues, count: 1, where: brews}}]",
            ".effect.1: only secrets go on brews",
        ),
        (
            "cards",
            f"{EVENT}, effect: [{{evict: pawn, then: [{{draw: x}}]}}]",
            ".effect.1.then.1.draw: must be a whole number",
        ),
        ("cards", f"{ALLY}, standing: {{own_costs: 0}}", ".standing: needs one of: own_costs"),
        ("cards", ALLY, ": needs one of: standing, upkeep, whenever"),
        (
            "cards",
            f"{ALLY}, whenever: {{after: [favor], effect: [{{play: 1}}]}}",
            ".whenever: may not ask for a choice",
        ),
        (
            "cards",
            "name: Trial, type: investigation, cost: 1, visitor: witch, effect: [{play: 1}]",
            ": effect: may not ask the hunter for a choice",
        ),
        ("villagers", "name: Trial, tokens: 1, target: pink", ".target: must be 'blue'"),
        ("villagers", "name: Trial, tokens: 1, target: red, skill: []", ".skill: must not be"),
        ("decks", "name: Trial, side: witch, cards: {magpi: 2}", ".cards.magpi: “magpi” is unk"),
        ("decks", "name: Trial, side: hunter, cards: {magpie: 2}", ".cards.magpie: magpie belongs"),
        ("scenarios", f"{DECKS}, favors_for_ritual: 0", ".favors_for_ritual: must be at least 1"),
        ("scenarios", DECKS.replace("witch-starter", "hunter-starter"), ".decks.witch: “hunter-"),
    ],
)
def test_a_bad_entry_is_named(folder, kind, fields, message):
    file = folder / f"{kind}.yaml"
    text = file.read_text(encoding="utf-8")
    file.write_text(f"{text}trial: {{{fields}}}\n", encoding="utf-8")
    line = text.count("\n") + 1
    assert complaint(folder).startswith(f"{file}, line {line}: trial{message}")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"- magpie", "must be a mapping"),
        (b"a: [1,\nb: }", "line 2: is not valid YAML"),
        (b"a: !!python/name:os.getcwd ''", "is not valid YAML"),
        (b"a: 1\na: 2", "line 2: the key a is given twice"),
        (b"Big Card: {}", "Big Card: must be lower-case words (a to z, 0 to 9)"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\x01\x02\x03\0", "is not a text file"),
        (b"#" * (MOST_BYTES + 1), "is too large; the limit is 256 KB"),
        (b"[" * 10_000, "is nested too deeply"),
        (b"a: &a [*a]", "holds too many values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named(folder, content, message):
    (folder / "cards.yaml").write_bytes(content)
    said = complaint(folder)
    assert "cards.yaml" in said
    assert message in said


def test_a_missing_file_or_villager_is_named(folder):
    file = folder / "villagers.yaml"
    file.write_text(
        file.read_text(encoding="utf-8").replace("\nred-3:", "\nred-4:"), encoding="utf-8"
    )
    assert complaint(folder).endswith("red-3: is missing")
    file.unlink()
    assert complaint(folder).startswith(f"{file}: cannot be read")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("  ", "\t").encode(),
    ],
    ids=["bom", "crlf", "utf-16", "tabs"],
)
def test_files_read_alike_however_an_editor_saved_them(folder, saved):
    for file in folder.glob("*.yaml"):
        file.write_bytes(saved(file.read_text(encoding="utf-8")))
    assert load_library(folder) == base_library()
