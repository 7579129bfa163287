"""Learn together: the led turns, what is said after them, and the secrets that it keeps."""

import re
from pathlib import Path

import pytest

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.together.presenter import GuidedEnding
from roanoke_gui.screens.tutorial.pointer import arrows_for
from roanoke_gui.session.guide.aloud import at_the_curtain, last_word
from roanoke_gui.session.guide.ideas import remark_on
from roanoke_gui.session.guide.opening import STEPS, deal, lead_in
from roanoke_gui.session.guide.pupil import guided_match, guided_session
from roanoke_gui.session.guide.remarks import worded
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.storage.save_files import open_save
from roanoke_gui.table.places import Place
from roanoke_gui.ui.widgets.question import Question
from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots import make_bot
from rules.core.moves import parse
from rules.text.previews import preview
from tests.tutorial.learner import Learner
from tests.window.driver import watching

LED_MOVES = [move for step in STEPS for move in step.moves]
READY_TO_WIN = {"scenario": "welcome", "turn": 7, "witch_is": "red-2"}
READY_TO_WIN |= {"villagers": {"red-2": {"favors": 2}}}


def after(game, moves):
    for move in moves:
        game.apply(move)
    return game


def as_witch(villager, seed=0):
    """The same deal but for who she is; the hunter draws the same two suspects if he can."""
    suspects = [it for it in VILLAGERS if it != villager]
    return Game.from_position(deal(seed).position() | {"witch_is": villager, "suspects": suspects})


def said(match):
    seat = match.to_move
    view = match.view(seat)
    if lead := lead_in(match.game):
        return worded(lead.step.words, view) if lead.step.words else None
    return remark_on(view, lambda: match.views_so_far(seat))


def read_on(learner, look=lambda: None):
    """Past the pages that come before a step."""
    while [it.label for it in learner.note.actions] in (["Next"], ["Dalej"]):
        look()
        learner.key("return")
    return learner


def seated(match):
    learner = Learner()
    learner.drawing = False
    learner.match = match
    learner.app.go.play(match)
    return learner.send().lift()


def test_every_step_is_spelled_right():
    assert [", ".join(map(str, step.moves)) for step in STEPS] == [it.notation for it in STEPS]


def test_the_secret_is_random_and_the_deal_is_whole():
    games = [deal(seed) for seed in range(40)]
    assert {game.view("witch").witch_is for game in games} == set(VILLAGERS)
    for seat in ("witch", "hunter"):
        player = games[0].position()[seat]
        whole = games[0].view(seat).setup.decks[seat].spread()
        assert sorted([*player["hand"], *player["deck"]]) == sorted(whole)


def test_the_led_turns_look_the_same_whoever_she_is_and_whatever_is_dealt():
    games = [after(as_witch(witch, seed), LED_MOVES) for seed, witch in enumerate(VILLAGERS)]
    assert all(game.view("onlooker") == games[0].view("onlooker") for game in games)
    assert (games[0].view("onlooker").turn, lead_in(games[0])) == (5, None)


@pytest.mark.parametrize(
    ("quoted", "on_the_table", "number"),
    [
        ("dial to 5", lambda view: view.witch.influence, 5),
        ("dial to 4", lambda view: view.hunter.influence, 4),
        ("and 2 influence", lambda view: view.prices["muddy-prints"], 2),
        ("a pawn and 1", lambda view: view.prices["whispers-at-the-well"], 1),
        ("you leave 2 {secrets}", lambda view: view.decision.left, 2),
        ("you leave 2 {clues}", lambda view: view.decision.left, 2),
        ("shows 1 and blue", lambda view: view.decision.left, 1),
        ("her third", lambda view: view.villagers["blue-3"].clues, 2),
        ("his third", lambda view: view.villagers["red-2"].secrets, 2),
        ("a second clue", lambda view: view.villagers["red-2"].clues, 1),
        ("You have 1", lambda view: view.evidence, 1),
        ("For 1", lambda view: view.setup.scenario.evidence_to_exonerate, 1),
        ("win with 2", lambda view: view.setup.scenario.favors_for_ritual, 2),
        ("wage of 1", lambda view: view.setup.cards["fur-trapper"].upkeep_cost, 1),
    ],
)
def test_a_number_in_a_step_is_the_table_s(quoted, on_the_table, number):
    game = deal(0)
    while quoted not in (lead := lead_in(game)).step.words:
        game.apply(lead.ahead[0])
    assert on_the_table(game.view(game.to_move)) == number


@pytest.mark.parametrize(("code", "by"), [("en", "drag"), ("pl", "keys")])
def test_the_led_turns_in_the_window(code, by, no_pictures):
    learner = seated(guided_match({}, seed=1))
    learner.ui.change_language(code)
    learner.drawing, match = True, learner.match

    def look():
        assert learner.overflows == []
        layout, note = learner.layout, learner.note.box
        (target,) = learner.table.layer.pointed_at()
        assert not note.colliderect(layout[target])
        ((arrow, _heading),) = arrows_for(layout, [target], note)
        cards = layout.all("hand") | layout.all("villager")
        assert {place for place, box in cards.items() if box.colliderect(arrow)} <= {target}

    while lead := lead_in(match.game):
        if isinstance(learner.scene, CurtainScene):
            assert at_the_curtain(match.view("onlooker")).words in learner.text
            learner.lift()
            continue
        learner.drawing = True
        read_on(learner.send(), look)
        look()
        assert learner.note.text == worded(lead.step.words, learner.view) != ""
        lit = {it for it in learner.glowing if it.startswith("answer:")}
        assert lit <= {f"answer:{lead.ahead[0]}"}
        learner.drawing = False
        learner.play(lead.ahead[0], by=by)
        assert lead_in(match.game) != lead
    assert match.record.help


def test_another_move_is_refused_with_a_reason_and_a_led_one_can_be_undone():
    learner = read_on(seated(guided_match({}, seed=1)))
    first = learner.note.text
    assert learner.note.corner == "1 / 6"
    learner.drag("pawn:1", "villager:red-1")
    assert "Follow the arrow" in learner.line
    assert learner.view.this_turn == ()
    assert learner.play("visit green-1").note.text != first
    assert learner.click("button:undo").note.text == first


def led_up_to(notation):
    match = guided_match({}, seed=1)
    while (lead := lead_in(match.game)).step.notation != notation:
        match.choose(lead.ahead[:1])
    return read_on(seated(match))


def test_a_card_or_a_space_that_the_guide_bars_is_refused_at_the_first_touch():
    learner = led_up_to("play muddy-prints")
    assert "Follow the arrow" in learner.click("hand:fur-trapper").line
    assert not learner.table.controller.grip
    assert "Follow the arrow" in learner.press("hand:fur-trapper").hover("villager:red-1").line
    learner.release("villager:red-1")
    assert "Click Muddy Prints again" in learner.click("hand:muddy-prints").line
    learner = led_up_to("visit blue-3")
    assert "Follow the arrow" in learner.drag("pawn:1", "space:eliminate").line
    assert not learner.table.controller.grip


def test_a_led_visit_opens_no_menu():
    learner = led_up_to("visit blue-3")
    assert parse("eliminate blue-3") in learner.view.decision.moves
    assert learner.click("villager:blue-3").view.evidence == 1


def test_activating_an_enchantment_says_that_it_is_discarded():
    position = READY_TO_WIN | {"witch": {"enchantments": ["blood-moon"]}}
    view = Game.from_position(position).view("witch")
    assert preview(view, parse("activate enchantment-1")).endswith("It is then discarded.")


def test_a_gesture_that_makes_several_led_moves_is_accepted():
    learner = seated(guided_match({}, seed=1)).drag("villager:green-1", "villager:red-2")
    assert learner.view.villagers["red-2"].secrets == 2
    assert learner.note.heading == "A villager’s skill"


@pytest.mark.parametrize("seed", range(2))
def test_the_hunter_hears_the_same_whoever_she_is_and_after_a_reload(seed):
    twins = [Match(as_witch(witch, seed), record=Record(guided=True)) for witch in VILLAGERS[-2:]]
    bot, heard = make_bot("novice", seed), set()
    while twins[0].turn < 11 and twins[0].view("hunter") == twins[1].view("hunter"):
        first, lead = twins[0], lead_in(twins[0].game)
        move = lead.ahead[0] if lead else bot.choose(first.movers_view(), first.game.choices())
        if first.to_move == "hunter":
            reloaded = Match.from_save(twins[1].to_save())
            assert said(first) == said(twins[1]) == said(reloaded)
            heard.add(None if lead else said(first))
        if move.verb in ("ritual", "eliminate"):
            break
        for twin in twins:
            twin.choose([move])
    assert len(heard - {None}) >= 2


def test_the_witch_hears_the_same_whoever_is_cleared_and_after_a_reload():
    start = deal(2).position()
    other = start | {"suspects": start["suspects"][::-1]}
    twins = [Match(Game.from_position(it), record=Record(guided=True)) for it in (start, other)]
    bot, heard = make_bot("novice", 2), set()
    while twins[0].to_move and twins[0].turn < 10:
        first, lead = twins[0], lead_in(twins[0].game)
        if first.to_move == "witch":
            assert said(first) == said(twins[1]) == said(Match.from_save(twins[1].to_save()))
            heard.add(None if lead else said(first))
        move = lead.ahead[0] if lead else bot.choose(first.movers_view(), first.game.choices())
        for twin in twins:
            twin.choose([move])
    assert twins[0].view("hunter").cleared != twins[1].view("hunter").cleared
    assert len(heard - {None}) >= 3


def test_an_idea_is_told_once():
    match = Match(after(deal(0), LED_MOVES))
    first = said(match)
    assert first.heading == "The choices are yours"
    match.choose([next(it for it in match.game.choices() if it.verb == "gain")])
    assert said(match) != first


def test_no_step_waits_for_a_move_that_the_window_makes():
    match = guided_match({}, seed=0)
    session = guided_session(match, Worker(inline=True), lambda: 0, Settings)
    session.begin()
    while lead := lead_in(match.game):
        session.lift_curtain()
        assert lead.step.words
        session.submit(match.to_move, lead.ahead[:1])


def test_it_is_left_and_resumed_from_its_welcome():
    learner = Learner()
    learner.app.go.title()
    learner.app.go.learn_together()
    learner.send().key("return").lift()
    read_on(learner).play("visit green-1", "put red-2")
    note = learner.note.text
    learner.app.autosaver.flush()

    learner = Learner().start(Game.new("standard", 1))  # another game comes between
    learner.app.go.title()
    learner.app.go.learn_together()
    learner.send().click("Go on from turn 1").lift()
    assert learner.note.text == note
    assert learner.view.villagers["red-2"].secrets == 1


def test_a_stored_guided_game_goes_on_where_it_was_left():
    learner = seated(open_save(Path(__file__).parents[1] / "samples" / "guided-save-2.json"))
    assert learner.note.text.startswith("Convert them.")


def test_the_guide_points_out_the_win_and_has_a_last_word():
    learner = seated(Match(Game.from_position(READY_TO_WIN), record=Record(guided=True)))
    assert "hold the ritual" in learner.note.text
    learner.drawing = True
    learner.play("ritual red-2").wait(5)
    assert isinstance(learner.scene, GuidedEnding)
    assert "when did you first suspect her" in learner.text
    assert "together" in learner.app.progress.saved.finished
    assert learner.app.autosaver.unfinished_games() == []


@pytest.mark.parametrize("seat", ["witch", "hunter"])
def test_the_led_turns_teach_each_side_what_the_table_shows_and_what_decides_a_game(seat):
    game, heard = deal(0), ""
    while lead := lead_in(game):
        if game.to_move == seat:
            heard += " ".join([*(page.words for page in lead.step.read_first), lead.step.words])
        game.apply(lead.ahead[0])
    lessons = ["by the ritual", "Ready sends it home", "eliminate, or kill,", "dark tag"]
    lessons += ["proved them innocent", "influence, which pays for cards"]
    lessons += ["keep a decoy"] * (seat == "witch")
    assert [it for it in lessons if it not in heard] == []


def her_first_free_turn(decoy_secrets):
    """She has brought five secrets to her own villager, who has no clue yet."""
    position = after(as_witch("green-1"), LED_MOVES).position()
    position["villagers"] |= {"green-1": {"secrets": 5}, "red-1": {"secrets": decoy_secrets}}
    record = Record(guided=True, help=True)
    learner = seated(Match(Game.from_position(position), record=record))
    return learner.play("gain", "gain", "gain familiar")


def test_a_witch_with_no_decoy_is_told_so_and_warned_before_her_turn_ends():
    learner = her_first_free_turn(decoy_secrets=0)
    assert learner.note.heading == "You stand out"
    learner.drawing = True
    assert isinstance(learner.click("answer:end").scene, Question)
    assert "No decoy is as rich" in learner.text


def test_a_witch_with_a_decoy_ends_her_turn_in_peace():
    learner = her_first_free_turn(decoy_secrets=4).click("answer:end")
    assert learner.match.turn == 6


@pytest.mark.parametrize(
    ("turn", "board", "words", "slot"),
    [
        (5, {"witch": {"enchantments": ["blood-moon"]}}, "Blood Moon.*discarded", "enchantment-1"),
        (6, {"hunter": {"locations": [{"card": "watchtower"}]}}, "Watchtower.*stays", "location-1"),
    ],
)
def test_an_idea_about_a_card_names_it_and_points_at_it(turn, board, words, slot):
    position = {"scenario": "welcome", "turn": turn, "witch_is": "red-2"} | board
    learner = seated(Match(Game.from_position(position), record=Record(guided=True)))
    assert re.search(words, learner.play("gain").note.text)
    assert learner.table.layer.pointed_at() == [Place("slot", slot)]


def test_the_last_word_lists_only_what_was_never_played():
    position = READY_TO_WIN | {"witch": {"hand": ["magpie"], "influence": 5}}
    position |= {"villagers": {"red-2": {"favors": 2, "secrets": 1, "pawn": "hunter"}}}
    moves = map(parse, ["play magpie", "ready red-2", "ritual red-2 familiar"])
    assert last_word(after(Game.from_position(position), moves).view("onlooker")).words.endswith(
        "Not played this time: raids, eliminating, lifting enchantments, consuming brews, "
        "locations, investigations. The lessons under Learn teach the rest."
    )


def with_tips(position):
    learner = Learner()
    learner.ui.change_settings(tips=True)
    return learner.start(Game.from_position(position)).lift()


def test_a_tip_points_out_a_win_for_as_long_as_it_is_there():
    learner = with_tips(READY_TO_WIN)
    assert "hold the ritual" in learner.note.text
    assert "hold the ritual" in learner.play("gain").note.text


def test_a_tip_leads_the_hunter_to_his_last_suspect():
    cleared = [it for it in VILLAGERS if it not in ("red-2", "red-3")]
    position = {"scenario": "welcome", "turn": 8, "witch_is": "red-2"}
    position |= {"hunter": {"cleared": cleared}, "villagers": {"blue-3": {"clues": 3}}}
    assert with_tips(position).note.heading == "You can win this turn"


def test_a_tip_names_the_suspect_who_has_the_favors():
    text = with_tips(READY_TO_WIN | {"turn": 8}).note.text
    assert text.startswith("The Blacksmith has the favors")
    assert "Ready" not in text


def test_a_tip_says_to_ready_first_where_her_pawn_is_in_the_way():
    shielded = {"turn": 8, "villagers": {"red-2": {"favors": 2, "pawn": "witch"}}}
    assert "Ready removes the pawn" in with_tips(READY_TO_WIN | shielded).note.text


def test_where_both_watch_a_tip_does_not_tell_whether_the_win_is_real():
    texts = set()
    for witch in ("red-2", "blue-1"):
        driver = watching(READY_TO_WIN | {"witch_is": witch})
        driver.ui.change_settings(tips=True)
        texts.add(driver.table.layer.note().text)
        driver.app.progress.forget_tips()
        driver.app.autosaver.flush()
    (text,) = texts
    assert "If it is you" in text
