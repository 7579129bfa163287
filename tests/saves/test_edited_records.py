"""The part of a save that only the window reads, with any one value changed."""

import copy
import json
from pathlib import Path

from roanoke_gui.screens.menus.save_rows import date_of, players_of, progress_of
from roanoke_gui.session.record import Record
from roanoke_gui.storage.listing import entry_for
from roanoke_gui.storage.save_files import open_if_sound
from rules import saves

SAMPLE = Path(__file__).parents[1] / "samples" / "window-save-1.json"
VALUES = (None, True, -1, 10**30, 0.5, "", "witch", "end", "\ud800\0{", "W" * 99, [[]], {"x": 1})


def places(value, place=()):
    yield place
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*place, key))


def test_it_is_refused_or_else_is_listed_played_and_saved(tmp_path):
    sound = saves.read(SAMPLE.read_text())
    session = Record.of(sound).but(computer={"witch": "novice"}).model_dump(mode="json")
    path, opened, refused = tmp_path / "save.json", 0, 0
    for *outer, last in filter(None, places(session)):
        for value in VALUES:
            edited = holder = copy.deepcopy(session)
            for key in outer:
                holder = holder[key]
            holder[last] = value
            lines = SAMPLE.read_text().split("\n")
            lines[3] = f'"session": {json.dumps(edited)},'
            path.write_text("\n".join(lines), newline="\n")

            entry, match = entry_for(path), open_if_sound(path)
            assert bool(entry.problem) == (match is None), (outer, last, value)
            if match is None:
                refused += 1
                continue
            opened += 1
            assert players_of(entry.record) and progress_of(entry.record) and date_of(entry)
            while match.can_redo:
                match.redo()
            while not match.undo_bar():
                match.undo()
            match.choose(match.view("hunter").decision.moves[:1])
            assert saves.read(saves.write(match.to_save())).turns[0] == sound.turns[0]
    assert opened > 30 and refused > 30
