"""The catalogues are complete and current, and the tool that says so can tell when they are not."""

from gettext import GNUTranslations

import pytest
from babel.messages import Catalog

from roanoke_gui.platform.language import FOLDER
from tools import translations
from tools.messages import marked_in, template
from tools.proofreading import faults

MEND = "run `python -m tools.translations`, and translate what it lists"
each_catalogue = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*.po")), ids=lambda it: it.stem
)


@each_catalogue
def test_every_message_is_soundly_translated_and_none_is_stale(path):
    found = list(faults(translations.read(path), template()))
    assert not found, "\n".join([MEND, *found])


@each_catalogue
def test_the_compiled_catalogue_is_current(path):
    compiled = translations.as_mo(translations.updated(translations.read(path), template()))
    is_current = compiled == path.with_suffix(".mo").read_bytes()
    assert is_current, MEND


def test_every_compiled_catalogue_has_its_source():
    assert (
        {it.stem for it in FOLDER.glob("*.mo")} == {it.stem for it in FOLDER.glob("*.po")} != set()
    )


@pytest.fixture(scope="module")
def polish():
    return translations.read(FOLDER / "pl.po")


VISITS = "{who} visits {villager}."


@pytest.mark.parametrize(
    ("context", "english", "translation", "fault"),
    [
        (None, VISITS, "", "is not translated"),
        (None, VISITS, "{who} odwiedza {villager} {kogo}.", "unknown placeholder {kogo}"),
        (None, VISITS, "{who} odwiedza.", "lacks the placeholder {villager}"),
        (None, VISITS, "{who} odwiedza {villager.", "stray brace"),
        (None, VISITS, "{who} odwiedza {villager:dat}.", "a form that “Rozbitek” does not have"),
        (None, "Turn {turn}", "Tura {turn:acc}", "{turn} is not a noun"),
        (None, "unrecognized arguments: %s", "nierozpoznane", "% placeholders"),
        ("unit", "card", ("karta|gen=karty|acc=kartę", "", ""), "is not translated"),
        ("card", "Toad", "Ropucha|gen=Ropuchy", "a form that “Ropucha” does not have"),
        ("card", "Toad", "Ropucha|gen=Ropuchy|acc=Ropuchę|", "word|form=word"),
    ],
)
def test_each_kind_of_mistake_is_found(polish, monkeypatch, context, english, translation, fault):
    monkeypatch.setattr(polish.get(english, context), "string", translation)
    assert any(fault in found for found in faults(polish, template()))


def _catalog(messages):
    catalog = Catalog("pl")
    for english, translation in messages.items():
        catalog.add(english, translation)
    return catalog


def test_an_update_adds_the_new_drops_the_stale_and_doubts_the_reworded():
    old = _catalog({"Kept": "Stałe", "Gone": "Stare", "End your turn": "Zakończ turę"})
    source = _catalog(dict.fromkeys(("Kept", "Novel", "End your turn now")))
    assert {"“Gone” is no longer in the game", "“Novel” is not in the catalogue"} < {
        *faults(old, source)
    }
    assert [it.partition(":")[0] for it in faults(translations.updated(old, source), source)] == [
        "“Novel” is not translated",
        "“End your turn now” is fuzzy",
    ]


def test_a_message_is_found_inside_an_f_string_with_its_comment():
    source = "# TRANSLATORS: why.\nf'{pgettext(\"c\", \"One\")} {_(name)}'\nngettext('a', 'b', n)"
    assert list(marked_in(source)) == [(2, "c", "One", ["why."]), (3, None, ("a", "b"), [])]


def test_a_new_language_is_begun_and_compiled_with_no_python(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    assert translations.main(["de"]) == 1
    assert "de.po: “Play a friend” is not translated" in capsys.readouterr().out
    path = tmp_path / "de.po"
    begun = path.read_text("utf-8")
    path.write_text(
        begun.replace('"Play a friend"\nmsgstr ""', '"Play a friend"\nmsgstr "Neu"'), "utf-8"
    )
    translations.main([])
    with path.with_suffix(".mo").open("rb") as file:
        german = GNUTranslations(file)
    assert (german.gettext("Play a friend"), german.gettext("Quit")) == ("Neu", "Quit")
    assert german.ngettext("{n} villager", "{n} villagers", 2) == "{n} villagers"
