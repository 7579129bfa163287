"""Finished games for the tests of the record book."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count

from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.storage.paths import FINISHED
from rules import Game, saves
from rules.base.terms import OPPONENT
from tools.find_feats import SAMPLE

FEAT_GAMES = json.loads(SAMPLE.read_text())


def replayed(entry):
    game = Game.new(entry["scenario"], entry["seed"])
    for turn in filter(None, entry["turns"]):
        for move in turn.split(", "):
            game.apply(move)
    return game


def game_with(feat):
    return replayed(next(it for it in FEAT_GAMES if feat in it["feats"]))


class Shelf:
    """Files each game a day after the last."""

    def __init__(self, home):
        self.folder, self._numbers = home / FINISHED, count(1)
        self.folder.mkdir(parents=True, exist_ok=True)

    def file(self, game, witch="", hunter="", **record):
        number = next(self._numbers)
        match = Match(game, {"witch": witch, "hunter": hunter}, Record(**record))
        save = match.to_save(saved_at=datetime(2020, 1, 1, 12, tzinfo=UTC) + timedelta(number))
        path = self.folder / f"game-{number}.json"
        path.write_text(saves.write(save))
        return path

    def won_by(self, winner, witch="", hunter="", **record):
        game = Game.new("welcome")
        game.concede(OPPONENT[winner])
        return self.file(game, witch, hunter, **record)
