"""Names in other alphabets than the game's own."""

import pygame
import pytest

from roanoke_gui.platform import language
from roanoke_gui.ui.drawing import fonts, lettering
from roanoke_gui.ui.drawing.fonts import FALLBACK, MAIN, Typeface

WHITE = (255, 255, 255)


@pytest.fixture(autouse=True)
def nothing_met_yet(monkeypatch):
    pygame.font.init()
    monkeypatch.setattr(fonts, "undrawable", set())
    fonts._typeface_of.cache_clear()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("face", ["Regular", "Italic", "SemiBold", "Bold"])
@pytest.mark.parametrize("letters", ["жщяЮїєґђљў", "βγδπμΩάώςΐ"])
def test_cyrillic_and_greek_letters_each_have_their_own_shape(letters, face):
    box = "\u0378"
    shapes = {pixels(lettering.rendered(letter, face, 20, WHITE)) for letter in letters + box}
    assert len(shapes) == len(letters) + 1
    assert list(fonts.runs(letters)) == [(letters, Typeface(FALLBACK))]


def test_a_mixed_line_changes_font_only_for_the_other_alphabet():
    found = [(run, typeface.family) for run, typeface in fonts.runs("Tura: Анна Ли, 3×")]
    assert found == [("Tura: ", MAIN), ("Анна Ли", FALLBACK), (", 3×", MAIN)]


def test_the_games_own_words_are_all_in_its_own_font():
    for code in language.codes():
        messages = getattr(language.catalogue(code), "_catalog", {})
        words = lettering.printable("".join(sorted(set(f"{[*messages.items()]}"))))
        assert list(fonts.runs(words)) == [(words, Typeface(MAIN))]
    assert not fonts.undrawable


def test_another_script_takes_a_font_of_the_system_and_keeps_its_direction():
    if not any(map(fonts._system_file, ("DejaVu Sans", "Segoe UI", "Arial Unicode MS"))):
        pytest.skip("this system has no font with Hebrew")
    name, after = fonts.runs("שרה לוי wins")
    assert (name[0], name[1].right_to_left_script) == ("שרה לוי", "Hebr")
    assert after == (" wins", Typeface(MAIN))


def test_a_letter_that_no_font_has_is_noted(monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FAMILIES", ())
    list(fonts.runs("Анна 李"))
    assert fonts.undrawable == {"李"}
