import pytest

from rules.bots.weights import FILE, read_weights

np = pytest.importorskip("numpy")

from tools.training import fitting, league  # noqa: E402
from tools.training.samples import from_new_games  # noqa: E402


def test_the_reader_finds_a_planted_tell():
    chance = np.random.default_rng(0)
    signs, who = chance.normal(size=(300, 9, 4)), chance.integers(9, size=300)
    signs[np.arange(300), who, 2] += 3
    samples = {"signs": signs, "who": who, "stage": np.ones((300, 1)), "offset": np.zeros((300, 9))}
    reader = fitting.fit_reader(samples)
    assert abs(reader).argmax() == 2
    assert (fitting.reader_odds(samples, reader).argmax(1) == who).mean() > 0.8


def test_the_value_learns_who_wins_and_that_delay_costs():
    """In games of 30 turns, the inputs say only who will win and whether that will be soon."""
    chance = np.random.default_rng(0)
    wins, turn = np.repeat(np.arange(200) % 2, 30), np.tile(np.arange(30), 200)
    inputs = np.stack([np.ones(len(wins)), wins, wins * turn / 30], axis=1)
    samples = {
        "witch-inputs": inputs,
        "witch-ends": np.ones(len(wins)),
        "witch-result": np.where(turn == 29, wins, -1),
    }
    value = fitting.fit_value(fitting.new_value(3, chance), samples, "witch", 200, 0.02, chance)
    lost, late, soon = fitting.forward(value, np.array([[1, 0, 0], [1, 1, 0], [1, 1, 1.0]]))[1]
    assert lost < 0.3 < 0.6 < late < soon - 0.05


def test_a_game_of_the_league_gives_samples_that_fit_the_shipped_weights(monkeypatch):
    monkeypatch.setattr(league, "_PLAYERS", {"witch": {"learner": 1}, "hunter": {"learner": 1}})
    text = FILE.read_text("utf-8")
    samples = from_new_games(text, range(league.FIRST_SEED, league.FIRST_SEED + 1))
    assert samples["witch-result"][-1] + samples["hunter-result"][-1] == 1
    assert samples["signs"].shape[2:] + samples["stage"].shape[1:] == np.shape(
        read_weights(text).reader
    )
    assert samples["witch-inputs"].shape[1] == len(fitting.value_in(text, "witch")["first"])
