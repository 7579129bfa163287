"""The feats: what each is called, and what earns those that are done in one game."""

from collections import Counter
from typing import Final, NamedTuple

from rules import View
from rules.base.language import N_


class BookFeat(NamedTuple):
    name: str
    text: str
    picture: str


# The witch's, the hunter's, and one of either side.
IN_ONE_GAME: Final = {
    "swift-ritual": BookFeat(
        N_("Before the Frost"),
        N_("Hold the ritual within 8 turns of your own, in the standard game."),
        "cards/blood-moon",
    ),
    "last-suspect": BookFeat(
        N_("By a Hair"),
        N_("Hold the ritual when the hunter has cleared 7 suspects."),
        "cards/black-hare",
    ),
    "plain-sight": BookFeat(
        N_("In Plain Sight"),
        N_("Hold the ritual with at least 5 clues on your villager."),
        "cards/muddy-prints",
    ),
    "double": BookFeat(
        N_("The Double"),
        N_("Hold the ritual while an innocent has as many favors as you."),
        "cards/borrowed-face",
    ),
    "raided": BookFeat(
        N_("Hard to Uproot"),
        N_("Win as the witch after 3 raids on your villager."),
        "cards/heartroot-cordial",
    ),
    "brewer": BookFeat(
        N_("A Busy Cauldron"), N_("Win as the witch, having consumed 6 brews."), "cards/seers-tea"
    ),
    "three-graves": BookFeat(
        N_("Three Graves"),
        N_("Win as the witch because three innocents have died."),
        "cards/false-trail",
    ),
    "clean-hands": BookFeat(
        N_("Clean Hands"),
        N_("Clear all 8 suspects, and eliminate nobody."),
        "cards/sworn-statement",
    ),
    "hunch": BookFeat(
        N_("A Nose for It"),
        N_("Eliminate the witch at the first try, with at most 2 suspects cleared."),
        "cards/fur-trapper",
    ),
    "last-rope": BookFeat(
        N_("Third Time Lucky"),
        N_("Eliminate the witch after two innocents."),
        "cards/courthouse",
    ),
    "nick-of-time": BookFeat(
        N_("In the Nick of Time"),
        N_("Win as the hunter while the witch has the favors for her ritual."),
        "cards/ring-the-bell",
    ),
    "raider": BookFeat(
        N_("No Door Unopened"),
        N_("Win as the hunter, having made 6 raids."),
        "cards/search-the-cellars",
    ),
    "bare-hands": BookFeat(
        N_("Bare Hands"), N_("Win without playing a card."), "cards/sleight-of-hand"
    ),
}
FEATS: Final = IN_ONE_GAME | {
    "both-sides": BookFeat(
        N_("Two Faces"), N_("Win once as the witch and once as the hunter."), "cards/crossroads"
    ),
    "every-ending": BookFeat(
        N_("Every Road"),
        N_("Win in all four ways: the witch’s two and the hunter’s two."),
        "cards/tangled-paths",
    ),
    "streak": BookFeat(N_("On a Run"), N_("Win 5 games in a row."), "cards/grey-fox"),
    "expert": BookFeat(N_("Outwitted"), N_("Beat the Expert on each side."), "levels/expert"),
    "master": BookFeat(N_("The Pupil’s Day"), N_("Beat the Master."), "levels/master"),
    "rivals": BookFeat(
        N_("Old Rivals"), N_("Finish 10 games against the same person."), "seatings/curtain"
    ),
    "settler": BookFeat(N_("Old Settler"), N_("Finish 50 games."), "cards/parish-scribe"),
}


def feats_of_the_winner(view: View) -> tuple[str, ...]:
    """From any view of a finished game. One that was given up earns none."""
    assert view.witch_is
    events = [event for turn in (*view.past_turns, view.this_turn) for event in turn]
    done = Counter(event.kind for event in events if event.seat == view.winner)
    raids_on_her = sum(it.kind == "raid" and it.villager == view.witch_is for it in events)
    innocents = dict(view.villagers)
    witch = innocents.pop(view.witch_is)
    ritual, killed = view.ending == "ritual", view.ending == "witch-killed"
    was_ready = witch.favors >= view.setup.scenario.favors_for_ritual
    earned = {
        "swift-ritual": ritual and view.turn < 16 and view.setup.scenario_id == "standard",
        "last-suspect": ritual and view.suspects_drawn == 7,
        "plain-sight": ritual and witch.clues >= 5,
        "double": ritual and any(it.favors >= witch.favors for it in innocents.values()),
        "raided": view.winner == "witch" and raids_on_her >= 3,
        "brewer": done["consume"] >= 6,
        "three-graves": view.ending == "three-innocents",
        "clean-hands": view.ending == "all-cleared" and not done["eliminate"],
        "hunch": killed and done["eliminate"] == 1 and view.suspects_drawn <= 2,
        "last-rope": killed and done["eliminate"] == 3,
        "nick-of-time": view.winner == "hunter" and was_ready,
        "raider": done["raid"] >= 6,
        "bare-hands": not done["play"],
    }
    return () if view.ending == "conceded" else tuple(filter(earned.get, earned))
