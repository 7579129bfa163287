"""What try_builds and try_windows both ask of a build: to serve phones on loopback."""

import json

from rules import Game
from tests.phones.phone import LOOPBACK, play_a_card, printed_links, until
from tests.window.twins import TABLE


def phone_arguments(scratch):
    """For a program that is run in `scratch`, at a table where the witch can play a card."""
    (scratch / "phones.yaml").write_text(json.dumps(TABLE), "utf-8")
    return ["--position", "phones.yaml", "--phones", LOOPBACK]


def play_by_phone(printed, home):
    """`printed` is the file that the running program's output goes to."""
    card = play_a_card(*printed_links(printed)).split()[1]

    def it_is_saved():
        autosave = home / "saves" / "autosave.json"
        view = autosave.exists() and Game.loads(autosave.read_text("utf-8")).view("witch")
        return view and any(it.kind == "play" and card in it.cards for it in view.this_turn)

    until(it_is_saved, "the phone's move to be saved")
    assert not (home / "crashes").exists()
