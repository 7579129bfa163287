from math import exp
from random import Random

import pytest

from rules.bots.network import MOST, WEIGHT_OF_ONE, Network

UNITS = 6
SCALES = [(0, 1), (2, 4, 10)]


@pytest.mark.parametrize("seed", range(20))
def test_units_side_by_side_add_up_as_they_would_apart(seed):
    chance = Random(seed)

    def rows(count):
        most = 2 * WEIGHT_OF_ONE
        return [[chance.randint(-most, most) for _unit in range(UNITS)] for _row in range(count)]

    weights = {"counts": rows(3), "amounts": rows(2)}
    flag, count = chance.randrange(2), chance.choice([*range(12), MOST])
    amounts = [chance.uniform(-1, 1) for _each in range(2)]
    ramps = [flag, min(1, max(0, (count - 2) / 2)), min(1, max(0, (count - 4) / 6))]
    pairs = list(zip(ramps + amounts, weights["counts"] + weights["amounts"], strict=True))
    units = [max(0, sum(it * row[at] for it, row in pairs) / WEIGHT_OF_ONE) for at in range(UNITS)]
    score = sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])

    network = Network(weights, {"counts": SCALES})
    hidden = network.of_counts("counts", (flag, count)) + network.of_amounts("amounts", amounts)
    assert network.chance(hidden) == pytest.approx(1 / (1 + exp(-score)), abs=0.005)
