"""What a finished game's row says of who won, and against whom."""

import pytest

from roanoke_gui.screens.menus.save_rows import players_of
from roanoke_gui.session.record import GameStatus, Record

HER_WIN = GameStatus(scenario="Standard game", turn=9, winner="witch", ending="ritual")


@pytest.mark.parametrize(
    ("players", "said"),
    [
        ({"computer": {"hunter": "expert"}}, "You beat the computer (Expert)"),
        ({"computer": {"witch": "random"}}, "You lost to the computer (Jester)"),
        (
            {"computer": {"witch": "novice", "hunter": "skilled"}},
            "Winner: Novice. Opponent: Skilled",
        ),
        ({"names": {"witch": "Anna", "hunter": "Borys"}}, "Winner: Anna. Opponent: Borys"),
        ({}, "Winner: The witch. Opponent: The hunter"),
    ],
)
def test_a_finished_game_names_its_winner_and_the_opponent(players, said):
    assert players_of(Record(standing=HER_WIN, **players)) == said
