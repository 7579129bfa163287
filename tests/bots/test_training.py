import shutil

import numpy as np
import pytest

from benchmarks.matches import play
from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots.keen_reader import read_keenly, shipped_keen_reader
from rules.bots.tally import tallies
from tools.training import fitting, keen, league, model, parity, program, readings
from tools.training.content import setups
from tools.training.inputs import ALL_SCALES
from tools.training.program import ENDS_THE_TURN, EXPLORES, TABLE
from tools.training.rounds import Rounds

needs_rust = pytest.mark.skipif(not shutil.which("rustc"), reason="needs rustc")
TURN, INFLUENCE = 9, 13  # places among the counts


def test_the_reader_finds_a_planted_tell():
    chance = np.random.default_rng(0)
    signs, who = chance.normal(size=(300, 9, 4)), chance.integers(9, size=300)
    signs[np.arange(300), who, 2] += 3
    samples = {"signs": signs, "who": who, "stage": np.ones((300, 1)), "offset": np.zeros((300, 9))}
    reader = fitting.fit_reader(samples)
    assert abs(reader).argmax() == 2
    assert (fitting.reader_odds(samples, reader).argmax(1) == who).mean() > 0.8


def test_the_keen_reader_finds_a_tell_whose_meaning_depends_on_the_village():
    chance, samples = np.random.default_rng(0), np.zeros(8000, program.READING)
    who, bluffs = chance.integers(9, size=len(samples)), chance.integers(2, size=len(samples))
    samples["who"], samples["stage"], samples["signs"][:, :, 0] = who, 1, bluffs[:, None]
    samples["signs"][np.arange(len(who)), who, 1] = 3 - 6 * bluffs
    plain = fitting.reader_odds(samples, fitting.fit_reader(samples))
    found = keen.keen_odds(samples, keen.fit_keen_reader(samples))
    assert (plain.argmax(1) == who).mean() < 0.6 < 0.95 < (found.argmax(1) == who).mean()


def test_the_keen_reader_reads_alike_in_training_and_in_the_game():
    game = Game.new("standard", 2)
    moves, _winner = play("standard", None, {"witch": "spreader", "hunter": "killer"}, 2)
    samples = readings.readings([readings.Played(game, moves)])
    assert (samples["offset"] == readings.DEAD).any()
    for move in moves:
        game.apply(move)
    history, reader = tallies(game.view("hunter")), shipped_keen_reader()
    for turn, odds in zip(samples["turn"], keen.keen_odds(samples, reader), strict=True):
        in_the_game = read_keenly(history[int(turn)], reader)
        assert odds == pytest.approx([in_the_game[it] for it in VILLAGERS], abs=1e-4)


def games_that_influence_wins(games, turns):
    tables = np.zeros(games * turns, TABLE)
    wins, turn = np.repeat(np.arange(games) % 2, turns), np.tile(np.arange(turns), games)
    tables["places"] = 0xFFFF
    tables["counts"][:, 0], tables["counts"][:, TURN] = 1, turn
    tables["counts"][:, INFLUENCE] = wins * ALL_SCALES[INFLUENCE][-1]
    tables["follows"] = np.where(turn == turns - 1, wins, ENDS_THE_TURN)
    return tables


def test_the_value_learns_who_wins_and_that_delay_costs():
    tables, value = games_that_influence_wins(200, 30), model.untrained(32).witch
    for number in range(30):
        lessons = fitting.lessons_in(tables, value)
        value = fitting.fit_value(value, lessons, 2e-3, np.random.default_rng(number))
    lost, late, soon = fitting.forward(value, lessons.inputs(np.array([29, 30, 59])))[1]
    assert lost < 0.3 < 0.6 < late < soon - 0.05


def test_nothing_is_learnt_from_what_follows_a_whim():
    tables, value = games_that_influence_wins(2, 3), np.zeros_like(model.untrained(32).witch)
    assert fitting.lessons_in(tables, value).targets[3] > 0.8
    tables["follows"][4] = EXPLORES
    assert fitting.lessons_in(tables, value).targets[3:].tolist() == [0.5, 0.5, 1]


@needs_rust
def test_the_native_copy_plays_and_judges_as_the_game_does_and_can_train(tmp_path):
    shipped = model.shipped()
    native = program.build(tmp_path, shipped.witch.shape[1], optimised=False)
    assert not list(parity.differences(native, shipped, range(0, len(setups()), 2)))

    # The check can fail: here the game is given another hunter than the copy.
    with pytest.MonkeyPatch.context() as patch:
        other = model.as_the_game_has_it(shipped._replace(hunter=shipped.witch))
        patch.setattr(parity, "as_the_game_has_it", lambda _model: other)
        assert "a chance of" in next(parity.differences(native, shipped, [0]))

    rounds = Rounds(tmp_path, model.shipped)
    with pytest.MonkeyPatch.context() as patch:
        quick = league.Character(width=1)
        patch.setattr(league, "game", lambda seed: league.line(0, seed, quick, quick))
        patch.setattr(readings, "of_strangers", lambda jobs: np.zeros(0, program.READING))
        rounds.play_one(native, games=2, rate=1e-5, jobs=2)
        patch.setattr("tools.training.rounds._GAMES_IN_BATCH", 2)
        to_read = rounds.readings_for_the_keen_reader(native, batches=1, jobs=2)
        assert len(to_read)
        assert (rounds.readings_for_the_keen_reader(None, batches=1, jobs=2) == to_read).all()
    resumed = Rounds(tmp_path, model.untrained)
    assert resumed.played == 1
    assert (resumed.model.witch == rounds.model.witch).all()
    assert (resumed.model.witch != shipped.witch).any()


def test_the_league_meets_every_scenario_and_built_decks():
    met = [setups()[int(league.game(seed).split()[0])] for seed in range(200)]
    assert {it.scenario_id for it in met} == {it.scenario_id for it in setups()}
    assert {bool(it.built) for it in met} == {True, False}


def test_what_is_shipped_is_the_mean_of_the_latest_rounds(tmp_path):
    for number in range(6):
        parts = dict.fromkeys(model.Model._fields, np.full(2, float(number)))
        np.savez(tmp_path / f"round-{number:05}.npz", **parts)
    assert Rounds(tmp_path, model.untrained).averaged().witch.tolist() == [4, 4]
