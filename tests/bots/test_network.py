from math import exp
from random import Random

import pytest

from rules.bots.network import Network


@pytest.mark.parametrize("seed", range(20))
def test_units_side_by_side_add_up_as_they_would_apart(seed):
    chance = Random(seed)

    def numbers(count):
        return [chance.uniform(-1, 1) for _each in range(count)]

    groups = {name: [numbers(6) for _input in range(4)] for name in "ab"}
    inputs, output = {name: tuple(numbers(4)) for name in groups}, numbers(6)
    pairs = [pair for it in groups for pair in zip(inputs[it], groups[it], strict=True)]
    units = [sum(value * row[unit] for value, row in pairs) for unit in range(6)]
    score = units[0] * output[0] + sum(max(0, units[at]) * output[at] for at in range(1, 6))

    network = Network(groups, output)
    hidden = sum(network.hidden(name, inputs[name]) for name in groups)
    assert network.chance(hidden) == pytest.approx(1 / (1 + exp(-score)), abs=1e-4)
