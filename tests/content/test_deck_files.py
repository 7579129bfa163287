"""Decks as people really write them."""
# ruff: noqa: E501

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.base.files import MOST_BYTES, BadInput
from rules.content.library import stock_library
from rules.exchange.deck_files import deck_as_text, deck_as_yaml, parse_deck, read_deck

CARDS = stock_library().cards
DECK = stock_library().decks["witch-standard"]
NAMED = [(card, CARDS[card].name) for card in DECK.cards]
SAMPLES = Path(__file__).parent / "samples" / "decks"
POLISH = {"Sroka": "magpie", "Pełzająca mgła": "creeping-mist"}


def listed(form="2 {id}"):
    return "".join(
        form.format(id=card, name=name, upper=name.upper(), curly=name.replace("'", "’")) + "\n"
        for card, name in NAMED
    )


def as_yaml(form="  {id}: 2"):
    return f"name: Mine\nside: witch\ncards:\n{listed(form)}"


def parse(text):
    return parse_deck(text, CARDS, POLISH)


def assert_standard(reading):
    assert (reading.faults, reading.deck.side, reading.deck.cards) == ([], "witch", DECK.cards)


@pytest.mark.parametrize(
    "form",
    [
        "2 {id}", "2x {name}", "2X{name}", "{name} x2", "{name} x 2", "2 × {upper}", "{name} ×2",
        "{name}\t2", "2\t{name}", "{name},2", "2,{name}", "{name}; 2", "2 ;{name};;", "{id} 2",
        '"{name}","2"', "{name},2.0", "{name};2,0", "{id}\n{name}", "2 {curly}", "- 2 {name}",
        "{name}: 2", "{name} (2)", "  2\N{NO-BREAK SPACE}{name}  # why not\n", "1 {id}\n{id} x1",
        "2 {name} // a note", "{name},2,a note", "{name}\t\t2", "2x,{name}", "{name},\n{name},",
    ],
)  # fmt: skip
def test_every_form_of_line_reads_alike(form):
    assert_standard(parse(listed(form)))


@pytest.mark.parametrize(
    "title",
    [
        "My deck", "Deck 2", "Witch deck 2026", "Magpies", "Blood Moon", "card,count", "50 cards",
        "Karta;Ilość", "sep=;", "# a comment\n\nMy deck\nName\tQty", "Charms (14)", ",,\nTitle,,",
        "Name,N", "Side: witch", "Side,witch", "1587", "Blood Moon\ncard,count",
    ],
)  # fmt: skip
def test_a_title_or_header_is_not_a_card(title):
    assert_standard(parse(f"{title}\n{listed()}\nTotal: 50\n"))


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_lists_from_other_programs(path):
    reading = read_deck(path, CARDS, POLISH)
    if path.name == "sideboard-column.csv":
        assert (reading.deck.size, "scapegoat" in reading.deck.cards) == (48, False)
        assert "has 48 cards" in reading.faults[0]
    else:
        assert_standard(reading)
        assert reading.deck.name in (path.stem, "Night Birds")


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("| # | Card | Qty |\n|---|:--|--:|", "| 7 | **{name}** | 2 |"),
        ("#,Name,Qty", "#7,{name},2"),
        ("Name,Set,Qty", "{name},#7,2"),
        ("Swap for;Nazwa;Ilość", "Scapegoat;{name};2"),
        ("Qty,Name,Notes", '2,{name},"good; or\nScapegoat"'),
        ("Name,Cost,Number", "{name},1,2"),
        ("Name,Cost", "{name},3\n{name},0"),
        ("Name,Main,Sideboard", "{name},2,1"),
        ("Qty,Name,Side", "2,{name},witch"),
        ("Name,Qty", "2,{name}"),
        ("Name,Qty", "{name},\n{name},"),
        ("Qty,Name", "2 {name} # good, cheap"),
        ("2,Gone,sideboard", "2,{name},main"),
        ("", "charm,{name},2"),
        ("", "7. {name} x2"),
        ("", "12) 2 {name}"),
        ("", "1.{name}, 2"),
        ("", "2 {name} (Base, 2020) 17"),
        ("", "{name} [Base] x2"),
        ("", "2 {name} - or Scapegoat"),
    ],
)
def test_columns_and_notes(header, form):
    assert_standard(parse(f"{header}\n{listed(form)}"))


@pytest.mark.parametrize(
    "text",
    [
        *(f"{listed()}{mark}\nCharms\n2 Scapegoat" for mark in ("SIDEBOARD:", "// Sideboard", "## Side deck (2 cards)", "[Maybeboard]", "Rezerwa,,")),
        *(f"{line}\n{listed()}" for line in ("SB: 2 Scapegoat", "SB: 2 Gone", "2 Scapegoat (sideboard)", "2 Scapegoat # side", "sb,2,Scapegoat")),
        f"Sideboard\n2 Scapegoat\nMain deck (50)\n{listed()}",
        f"Qty,Name,Sideboard\n2,Scapegoat,TRUE\n{listed('2,{name},FALSE')}",
        as_yaml() + "sideboard: {scapegoat: 2}",
    ],
    ids=range(13),
)  # fmt: skip
def test_a_sideboard_is_never_part_of_the_deck(text):
    assert_standard(parse(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2,Magpie,Scapegoat", "line 1: magpie: the line names two cards"),
        ("Qty,Name,Qty,Name\n2,Magpie,2,Toad", "line 2: magpie: the line names two cards"),
        ("Qty,Name,Swap\n2,Toad,\n2,Magpye,Scapegoat", "line 3: “Magpye” is an unknown card"),
        ("2,Toad,\n2,Evil Eye,\n2,Magpye,Scapegoat", "line 3: “Magpye” is an unknown card"),
        ("Qty,Name,Copies\n2,Magpie,1", "line 2: magpie: it is not clear how many"),
        ("Qty,Name,Sideboard\n2,Magpie,1", "line 2: magpie: the count may include the sideboard"),
        ("Qty,Name\n#REF!,Magpie", "line 2: magpie: it is not clear how many"),
        ("Qty,Name\n2,88 Toads\n2,Toad", "line 2: “Toads” is an unknown card"),
        ("Magpie - 2 copies", "line 1: magpie: it is not clear how many"),
        ("2. Magpie", "line 1: magpie: the number at the start may be the line’s or the count"),
        ("1. Toad x2\n2. Magpye x2", "line 2: “Magpye” is an unknown card"),
        ("2 Toad\nCharm of Luck", "line 2: “Charm of Luck” is an unknown card"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(text, cause):
    assert cause in parse(text).faults[0]


def test_a_header_says_which_number_is_the_count():
    assert_standard(parse("cost,card,count\n" + listed("1,{name},2") + "3,Scapegoat,\n"))
    assert "not clear how many" in parse(listed("1,{name},2")).faults[0]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250"]
)
@pytest.mark.parametrize(
    ("name", "text"), [("a.txt", "Żmija\n" + listed("2 {curly}")), ("a.yml", as_yaml())]
)
def test_encodings_line_ends_and_polish_names(tmp_path, encoding, name, text):
    for english in ("Creeping Mist", "creeping-mist"):
        text = text.replace(english, "PEŁZAJĄCA MGŁA")
    (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert_standard(read_deck(tmp_path / name, CARDS, POLISH))


@pytest.mark.parametrize("form", ["  {name}: 2", '\t"{curly}": "2"', "  {id}: 2.0"])
def test_yaml_takes_names_too(form):
    assert_standard(parse(as_yaml(form)))


def test_yaml_as_it_is_copied_from_a_chat():
    assert_standard(parse(f"```yaml\n{as_yaml().replace('side: witch', 'side: Witch')}```\n"))


@pytest.mark.parametrize("write", [deck_as_text, deck_as_yaml])
@pytest.mark.parametrize("name", ["Żmija: #1", "no", "007", "2 magpie", "{x} %s"])
def test_what_is_written_reads_back(write, name):
    deck = DECK.model_copy(update={"name": name})
    assert parse(write(deck)) == (deck, [])


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (listed().replace("magpie", "magpye"), ["“magpye” is an unknown card; the nearest is magpie"]),
        ("2 frobnicate\n" + listed(), ["line 1: “frobnicate”", "52 cards"]),
        ("magpye\n" + listed().replace("2 magpie", "magpie"), ["line 1: “magpye”"]),
        (listed() + "sroka", ["line 26: magpie: The deck has 3 copies", "51 cards"]),
        (listed().replace("2 magpie", "2 watchtower"), ["not one of the witch’s cards"]),
        (listed().replace("2 magpie", "-2 magpie"), ["magpie: the count must be"]),
        (listed().replace("2 magpie", "magpie,two"), ["not clear how many"]),
        ("2 magpie", ["2 cards;", "type charm", "type brew", "type familiar", "type enchantment"]),
        (as_yaml() + "  magpie: 1\n  magpye: 1", ["line 29: the key magpie is given twice", "magpye"]),
        (as_yaml() + "  Sroka: 1", ["line 29: the key magpie is given twice"]),
        (as_yaml().replace("magpie: 2", "magpie: 1.5"), ["magpie: the count must be"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)  # fmt: skip
def test_each_cause_is_named(text, causes):
    faults = "\n".join(parse(text).faults)
    assert [cause for cause in causes if cause not in faults] == []


def test_what_is_no_name_at_all_has_no_nearest_card():
    assert parse(as_yaml() + "  17: 1").faults[0].endswith("“17” is an unknown card")


LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no known card"),
        ("x" * (MOST_BYTES + 1), "too large"),
        ("magpie\n" * 2000, "too many lines"),
        ("2 " * 1000, "line is too long"),
        ("".join(f"2 card{n}\n" for n in range(300)), "too many cards"),
        ("name: x\ncards: " + "[" * 5000, "nested too deeply"),
        (f"name: x\na0: &a0 x\n{LAUGHS}cards: *a12", "too many values"),
        ("name: x\ncards: " + "1:" * 5000 + "1", "too long"),
        ("name: !!python/object/apply:os.getcwd []\ncards: {}", "not valid YAML"),
        ("version: 2\n" + as_yaml(), "newer version"),
        ("name: x\ncards: [magpie]", "must be a mapping"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_deck_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse(text)


SCRAPS = st.sampled_from(
    [*"\n\t ,;:\"'#-x×[]{}&*!?|>\0\r٣²", "magpie", "2", "0", "99", "<<", "!!int ", "cards", "count"]
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["", "2 magpie\n", "name: x\ncards:\n  magpie: 2\n  ", "cards: {}\nname: "]),
    st.lists(SCRAPS | st.text(max_size=3), max_size=12).map("".join),
)
def test_any_text_is_read_or_refused(start, scraps):
    with suppress(BadInput):
        deck, faults = parse(start + scraps)
        assert faults  # nothing this short is a legal deck
        assert parse(deck_as_yaml(deck)).deck == deck
