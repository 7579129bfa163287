import pytest

from rules.base.terms import VILLAGERS
from rules.bots.features import counters
from rules.bots.features.village import Suspects, Terms, Village
from rules.bots.network import MOST
from rules.bots.weights import SCALES
from rules.core.blind import blind_state
from tests.bots.tables import play_turn, table

HEAPED = {"red-2": {"clues": 30, "secrets": 30, "favors": 20}}


def counts_of(game):
    state = blind_state(game.view(game.to_move))
    suspects = Suspects(dict.fromkeys(VILLAGERS, 1 / 9))
    village = Village(state, Terms(state.setup, state.mover), suspects, raid_cost=3)
    shared = counters.progress(state, 24, 3), counters.means(state), village.sums, village.by_odds
    groups = *shared, village.outlook(24), *village.standing("red-2") * 2
    return dict(zip(SCALES, groups, strict=True))


@pytest.mark.parametrize("turn", [3, 4, 998])
@pytest.mark.parametrize("villagers", [{}, HEAPED], ids=["bare", "heaped"])
def test_each_count_has_a_scale_and_is_in_range(villagers, turn):
    game = table(turn, villagers, witch={"influence": 900}, hunter={"influence": 900})
    for group, counts in counts_of(game).items():
        assert len(counts) == len(SCALES[group]), group
        assert 0 <= min(counts) <= max(counts) <= MOST, group
    assert play_turn(game, "novice")


@pytest.mark.parametrize(("pawn", "short"), [(None, 0), ("witch", 1)])
def test_her_pawn_keeps_a_kill_out_of_his_reach(pawn, short):
    village = {villager: {"clues": 1} for villager in VILLAGERS}
    village["red-2"] = {"clues": 1, "pawn": pawn}
    assert counts_of(table(5, village, pawns=1))["hunt"][0] == short
