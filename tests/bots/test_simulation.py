import argparse
import json
from dataclasses import astuple
from functools import partial

import pytest

from roanoke_gui.app.commands import simulate
from roanoke_gui.app.commands.arguments import for_simulate
from roanoke_gui.platform.worker import parallel_map
from rules.base.files import BadInput
from rules.content.library import stock_library
from rules.exchange.deck_files import deck_as_text
from rules.simulation.estimates import difference, percentile, rate
from rules.simulation.games import GameResult, Pairing, play_game, play_games
from rules.simulation.report import report

QUICK = ("--scenario", "welcome", "--witch", "rusher", "--hunter", "gatherer", "--jobs", "1")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("ROANOKE_HOME", str(tmp_path))

    def command(*arguments):
        parser = argparse.ArgumentParser()
        for_simulate(parser)
        assert simulate.run(parser.parse_args(arguments)) == 0
        return capsys.readouterr()

    return command


def test_intervals_match_newcombes_worked_examples():
    assert astuple(rate(81, 263)) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert astuple(rate(0, 20)) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    gap = difference(rate(56, 70), rate(48, 80))
    assert astuple(gap) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert difference(rate(0, 0), rate(1, 2)) is None


def test_percentiles():
    assert [percentile(list(range(200, 0, -1)), it) for it in (50, 99, 100)] == [100, 198, 200]


def test_a_report_counts_what_the_records_hold():
    card, none = frozenset({"magpie"}), frozenset()
    records = [
        GameResult(0, "witch", "ritual", 9, 1.0, card, card, card),
        GameResult(1, "witch", "three-innocents", 12, 0.5, card, card, none),
        GameResult(2, "hunter", "witch-killed", 6, None, none, card, none),
        GameResult(3, None, None, 300, 0.0, none, none, none),
    ]
    found = report(Pairing(stock_library().setup("standard")), records)
    assert (found.wins["witch"].value, found.wins["hunter"].value) == (0.5, 0.25)
    assert [it.value for it in found.endings.values()] == [0.25, 0.25, 0.25, 0]
    assert (found.unfinished, astuple(found.turns)) == (1, (9, 300, 300))
    assert found.witch_most_loaded.value == 0.5
    magpie = found.cards["magpie"]
    assert (magpie.drawn, magpie.played.value, magpie.shift.value) == (3, 1 / 3, 1)
    assert found.cards["watchtower"].played is None


def test_a_record_tells_a_rusher_for_what_she_is():
    record = play_game(Pairing(stock_library().setup("standard"), "rusher", "novice"), 1)
    assert record.witch_most_loaded == 1
    assert record.played < record.drawn


def test_workers_give_the_same_records_as_one_process():
    match = Pairing(stock_library().setup("welcome"), "novice", "novice")
    in_workers = partial(parallel_map, jobs=2)
    assert list(play_games(match, range(4), in_workers)) == list(play_games(match, range(4)))


def test_the_table_and_the_json_agree_and_the_bar_stays_out_of_both(run):
    table, data = run(*QUICK, "--games", "5"), run(*QUICK, "--games", "5", "--json")
    found = json.loads(data.out)
    assert (found["games"], len(found["cards"])) == (5, 30)
    (line,) = [it for it in table.out.splitlines() if it.startswith("The witch wins")]
    assert f"{found['wins']['witch']['value']:.1%}" in line
    assert "Whispers at the Well" in table.out
    assert table.err.endswith("] 5/5\n")


def test_a_deck_file_is_dealt(run, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(deck_as_text(stock_library().decks["witch-standard"]), encoding="utf-8")
    found = json.loads(run(*QUICK, "--games", "1", "--witch-deck", str(path), "--json").out)
    assert sum(card["side"] == "witch" for card in found["cards"].values()) == 25


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--witch", "killer"), "--witch: .killer."),
        (("--scenario", "standart"), "did you mean standard"),
        (("--house-rule", "none"), "house_rules"),
        (("--hunter-deck", "witch-standard"), "other side"),
        (("--hunter-deck", "missing.txt"), "missing.txt: cannot be read"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(run, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        run(*arguments)


@pytest.mark.parametrize("games", ["0", "-3", "many", "1000000"])
def test_a_bad_count_is_refused_with_its_range(run, capsys, games):
    with pytest.raises(SystemExit, match="2"):
        run("--games", games)
    assert "from 1 to 100000" in capsys.readouterr().err
