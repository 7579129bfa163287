"""Through the operating system's own window, mouse and keyboard."""

import sys
from pathlib import Path

import pytest

from roanoke_gui.table.layout import lay_out
from roanoke_gui.table.places import Place
from rules import Game
from tests.window.real_window import MISSING, WHY_SKIPPED, real_window, until, virtual_screen

PROJECT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "roanoke_gui", "--new", "welcome", "--size", "1280x720"]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=WHY_SKIPPED)


def test_a_pawn_is_dragged_onto_a_villager(home):
    layout = lay_out(Game.new("welcome").view("witch"), "witch")
    pawn, baker = layout[Place("pawn", "1")].center, layout[Place("villager", "red-3")].center
    autosave = home / "saves" / "autosave.json"

    def pawn_on_the_baker():
        if autosave.exists():
            return Game.loads(autosave.read_text("utf-8")).view("witch").villagers["red-3"].pawn
        return None

    def lift_the_curtain_and_drag():
        # Tried until it takes, since the curtain ignores its first half second.
        window.click((640, 500))
        window.drag(pawn, baker)
        return pawn_on_the_baker()

    with virtual_screen() as display, real_window(COMMAND, display, PROJECT) as window:
        assert until(lift_the_curtain_and_drag, "the pawn to land") == "witch"
