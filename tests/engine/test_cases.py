"""The worked cases in the YAML files beside this one, whose headers give the format."""

from functools import reduce
from pathlib import Path

import pytest
import yaml

from rules import IllegalMove
from rules.content.effects import flattened
from rules.content.library import base_library
from tests.engine.support import game_at, legal


def read(name):
    return yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))


RULE_CASES = read("rule-cases.yaml") + read("more-rule-cases.yaml")
CARD_CASES = read("card-cases.yaml")


def look_up(game, path):
    if path in ("to_move", "winner", "ending"):
        return getattr(game, path)
    value = reduce(
        lambda part, key: part[int(key) - 1] if key.isdigit() else part[key],
        path.removesuffix(".size").split("."),
        game.position(),
    )
    return len(value) if path.endswith(".size") else value


def take_step(game, step):
    match step:
        case str():
            game.apply(step)
        case {"times": [count, *steps]}:
            for each in steps * count:
                take_step(game, each)
        case {"first": [count, verb]}:
            for _ in range(count):
                game.apply(next(move for move in game.choices() if move.verb == verb))
        case {"only": moves}:
            assert sorted(legal(game)) == sorted(moves)
        case {"can": moves}:
            assert set(moves) <= set(legal(game))
        case {"cannot": moves}:
            for move in moves:
                assert move not in legal(game)
                with pytest.raises(IllegalMove):
                    game.apply(move)
        case {"is": values}:
            for path, value in values.items():
                any_order = sorted if path.endswith((".hand", ".discard")) else lambda it: it
                assert any_order(look_up(game, path)) == any_order(value), path
        case _:
            pytest.fail(f"unknown step: {step}")


def run(case):
    game = game_at(**case["position"])
    for step in case["steps"]:
        take_step(game, step)


def numbers_in(effects):
    numbers = {}
    for effect in flattened(effects):
        fields = dict(effect)
        numbers |= {key: value for key, value in fields.items() if isinstance(value, int)}
        if "count" in fields:
            numbers[next(iter(fields))] = fields["count"]
    return numbers


def numbers_of(card):
    triggered = card.whenever.effect if card.whenever else ()
    numbers = {key: value for key, value in card if isinstance(value, int)}
    numbers |= numbers_in(card.effect + card.upkeep + card.activated + triggered)
    numbers |= dict(card.standing or {})
    if card.empower:
        numbers |= {f"pay_{key}": value for key, value in card.empower.pay}
        numbers |= {f"strong_{key}": it for key, it in numbers_in(card.empower.effect).items()}
    return numbers


def worked_out(data, numbers):
    """The data, with each sum such as "=20 - cost" replaced by its value."""
    if isinstance(data, dict):
        return {key: worked_out(value, numbers) for key, value in data.items()}
    if isinstance(data, list):
        return [worked_out(value, numbers) for value in data]
    if not (isinstance(data, str) and data.startswith("=")):
        return data
    words = ["+", *data[1:].split()]
    return sum(
        {"+": 1, "-": -1}[sign] * (int(term) if term.isdigit() else numbers[term])
        for sign, term in zip(words[::2], words[1::2], strict=True)
    )


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_rule(case):
    run(case)


@pytest.mark.parametrize("card", CARD_CASES)
def test_card(card):
    case = CARD_CASES[card]
    assert card in str(case["position"])
    run(worked_out(case, numbers_of(base_library().cards[card])))


def test_no_card_lacks_a_case():
    assert sorted(CARD_CASES) == sorted(base_library().cards)
    assert len(CARD_CASES) == 50
