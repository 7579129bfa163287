"""Games that differ only in secrets look and sound alike."""

import pytest

from roanoke_gui.screens.play.secrets import SecretsScene
from rules.base.terms import SEATS
from tests.motion.films import Viewer, after
from tests.window.twins import twins


def passing_over_play(game):
    """One twin can pay for a card and declines; the other is not asked."""
    asked = game.view(game.to_move).decision.kind == "play"
    if asked:
        game.apply("skip")
    return asked


@pytest.mark.parametrize(
    ("seat", "turn", "rest"),
    [
        ("witch", 3, ["draw", "gain familiar", "end"]),
        ("hunter", 4, ["draw", "exonerate", "gain", "end"]),
    ],
)
def test_a_replay_is_the_same_whatever_is_hidden(seat, turn, rest):
    films, asked = [], set()
    for position in twins(seat, turn=turn):
        position[seat]["influence"], position["hunter"]["evidence"] = 1, 3
        game = after("visit blue-2", "skip", "use", **position)
        asked.add(passing_over_play(game))
        for move in rest:
            game.apply(move)
        films.append(Viewer(game).watch(0.25))
    assert asked == {True, False}
    assert films[0] == films[1]
    assert len({frame for frame, _heard in films[0]}) > 8


def a_card_later(position, seat):
    """The seat has played a card that both twins hold, and ended its turn."""
    card = {"witch": "creeping-mist", "hunter": "church-tithe"}[seat]
    position[seat] = position[seat] | {"hand": [card, *position[seat]["hand"]]}
    last = "draw familiar" if seat == "witch" else "draw"
    return after(f"play {card}", "gain", last, "end", **position)


@pytest.mark.parametrize(("seat", "turn"), [("witch", 3), ("hunter", 4)])
@pytest.mark.parametrize("sitting", ["curtain", "open table", "private choice", "computer"])
def test_no_way_of_sitting_replays_or_reviews_a_secret(sitting, seat, turn):
    films = []
    for position in twins(*(SEATS if sitting == "open table" else [seat]), turn=turn):
        viewer, game = Viewer(), a_card_later(position, seat)
        if sitting == "computer":
            viewer.start(game, computer={seat: "novice"})
        else:
            viewer.start(game, both_watching=sitting != "curtain").lift()
        if isinstance(viewer.scene, SecretsScene):
            viewer.key("return")
        film = viewer.watch(0.4)
        if sitting == "private choice":
            viewer.drag("pawn:1", "space:play").lift()
        film += viewer.key("r").watch(0.4)
        viewer.key("escape").click("Review the game so far")
        films.append([*film, *(viewer.key(key).frame() for key in ("home", "right", "s", "end"))])
    assert films[0] == films[1]
    assert len({frame for frame, _heard in film}) > 4


def overheard(position, *gestures):
    """What the waiting player hears, and when."""
    viewer = Viewer(after(**position))
    viewer.drawing, film = False, []
    for gesture in gestures:
        heard = len(viewer.heard)
        gesture(viewer)
        film += [(0, viewer.heard[heard:]), *viewer.watch(0.02)]
        film = film[: max((at + 1 for at, step in enumerate(film) if step[1]), default=0)]
    return [heard for _frame, heard in film]


def try_a_card(viewer):
    viewer.click(next(iter(viewer.layout.all("hand")))).key("tab")
    viewer.table.let_go()


def decline_to_play(viewer):
    if viewer.view.decision.kind == "play":
        viewer.play("skip")


def playing(*moves):
    return [lambda viewer, move=move: viewer.play(move) for move in moves]


def test_her_own_turn_sounds_the_same_whatever_she_can_pay_for():
    gestures = (
        try_a_card,
        *playing("visit blue-2", "skip", "use"),
        decline_to_play,
        *playing("draw"),
    )
    first, second = (overheard(position, *gestures) for position in twins("witch", turn=3))
    assert first == second
    assert [sound for heard in first for sound in heard] == ["pawn-drop", "pawn-drop", "card-draw"]


def test_cards_that_are_all_alike_sound_like_a_choice():
    def keep(viewer):
        if viewer.view.decision.kind == "keep":
            viewer.play("keep magpie")

    first, second = (
        overheard({"witch": {"deck": deck}}, *playing("visit red-1", "skip", "use"), keep)
        for deck in (["magpie"] * 3, ["magpie", "blood-moon", "creeping-mist"])
    )
    assert first == second
    assert first.count(["card-draw"]) == 3


def test_a_key_pressed_in_mid_draw_does_not_tell_whether_the_card_is_a_second_copy():
    first, second = (
        overheard(
            {"witch": {"hand": ["magpie"], "deck": [card]}}, lambda it: it.play("draw").key("tab")
        )
        for card in ("magpie", "blood-moon")
    )
    assert first == second
    assert ["card-draw"] in first
