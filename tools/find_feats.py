"""Finds a simulated game for each feat of one game that the tests have none for yet.

python -m tools.find_feats
"""

import json
from itertools import count, product
from pathlib import Path
from typing import Final

from roanoke_gui.session.records.feats import IN_ONE_GAME, feats_of_the_winner
from rules import Game
from rules.bots.scripts import make_player
from rules.game import moves_by_turn

SAMPLE: Final = Path(__file__).parents[1] / "tests" / "samples" / "feat-games.json"
_WITCHES: Final = ("novice", "rusher")
_HUNTERS: Final = ("novice", "killer", "gatherer")
_TABLES: Final = tuple(product(("welcome", "eleventh-hour", "standard"), _WITCHES, _HUNTERS))


def main() -> None:
    games = json.loads(SAMPLE.read_text(encoding="utf-8"))
    missing = set(IN_ONE_GAME).difference(*(it["feats"] for it in games))
    for seed in count():
        scenario, witch, hunter = _TABLES[seed % len(_TABLES)]
        players = {"witch": make_player(witch, seed), "hunter": make_player(hunter, seed)}
        game = Game.new(scenario, seed)
        while seat := game.to_move:
            game.apply(players[seat].choose(game.view(seat), game.choices()))
        if missing & (feats := set(feats_of_the_winner(game.view("onlooker")))):
            missing -= feats
            turns = [", ".join(map(str, moves)) for moves in moves_by_turn(game)]
            games.append(
                {"scenario": scenario, "seed": seed, "feats": sorted(feats), "turns": turns}
            )
            SAMPLE.write_text(json.dumps(games, indent=1) + "\n", encoding="utf-8", newline="\n")
            print(f"game {seed}; still to find: {sorted(missing)}", flush=True)
        if not missing:
            return


if __name__ == "__main__":
    main()
