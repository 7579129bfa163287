"""What a lesson says once a step is done, or a task has failed."""

from roanoke_gui.session.lesson import LessonRun
from rules import View
from rules.base.language import _
from rules.bots.suspicion import open_odds
from rules.lessons.reasoning_hunter import leader_in_favors
from rules.lessons.wording import lesson_text
from rules.text.nouns import say, villager_name


def outcome(run: LessonRun, view: View) -> str:
    step = run.step
    if step.task and view.witch_is in step.task.verdicts:
        return lesson_text(step.task.verdicts[view.witch_is])
    if step.outcome:
        return lesson_text(step.outcome)
    if view.winner:
        return _("You win!")
    survived = step.task and step.task.goal == "survive"
    return _("She found no way to the ritual.") if survived else _("Well done.")


def why_failed(run: LessonRun, view: View) -> str:
    task = run.step.task
    assert task
    killed = next((it.villager for it in view.this_turn if it.kind == "death"), None)
    if killed in task.verdicts:
        return lesson_text(task.verdicts[killed])
    if view.ending == "witch-killed" and view.witch_is and run.left_by_learner:
        return _how_she_stood_out(run.left_by_learner, view.witch_is)
    if view.ending == "ritual" and view.witch_is:
        words = _("The witch was {villager}, and held the ritual. Look for another way.")
        return say(words, villager=villager_name(view.setup, view.witch_is))
    if view.ending:
        return _("That was a third innocent, so the witch wins. Look for a surer way.")
    if task.goal == "decoy":
        return _("The decoy can no longer get 2 favors this turn. Look for another way.")
    if task.goal == "hide":
        return _("Your own villager can no longer get a favor this turn. Look for another way.")
    if killed:
        return _("That was an innocent, and your clues are gone. Look for another way.")
    if view.witch_is and view.villagers[view.witch_is].pawn in ("witch", "familiar"):
        return _("Your own pawn now blocks the ritual. Look for another way.")
    return _("You can no longer win this turn. Look for another way.")


def _how_she_stood_out(view: View, witch_is: str) -> str:
    if leader_in_favors(view) == witch_is:
        return _("You stood out: nobody else had as many favors. Do as much for a decoy.")
    odds = open_odds(view)
    own = odds.pop(witch_is)
    words = _(
        "You stood out: he put you at {own}, and nobody else above {next}. Do as much for a decoy."
    )
    return words.format(own=f"{own:.0%}", next=f"{max(odds.values()):.0%}")
