"""The line in the prompt bar: what is wanted, what would happen, or why it would not."""

from itertools import groupby
from typing import Final

from roanoke_gui.session.automatic import plays_nothing
from roanoke_gui.table.input.gestures import Gestures, Plan
from roanoke_gui.table.model import Grip
from roanoke_gui.table.paint.prompt import Tone
from roanoke_gui.table.places import Place
from roanoke_gui.ui import device
from rules import View
from rules.base.language import N_, _
from rules.core.moves import PLAIN, SKIP
from rules.text.cards import effects_text
from rules.text.log import log_lines
from rules.text.nouns import card_name, say, seat_name, villager_name
from rules.text.previews import headline, label, preview
from rules.text.prompts import prompt
from rules.text.refusals import explain

Line = tuple[str, Tone]

_WAITING: Final = {
    "play": N_("Choose a card to play."),
    "ready": N_(
        "Choose a villager to ready: one of your tokens there sends the opposing pawn home."
    ),
    "lift": N_("Choose an enchantment to lift, for the influence on its blue badge."),
    "eliminate": N_("Choose a villager to eliminate."),
}


def wanted(gestures: Gestures, grip: Grip, dragging: bool) -> Line:
    view = gestures.view
    if view.winner:
        return say(_("The game is over: {who} has won."), who=seat_name(view.winner)), "prompt"
    if view.to_move and view.decision is None:
        return say(_("It is {who}’s turn."), who=seat_name(view.to_move)), "prompt"
    if grip.space:
        return _(_WAITING[grip.space]), "prompt"
    if grip.pawn:
        return _("Put the pawn on a glowing place. Esc takes it back."), "prompt"
    if grip.visiting:
        words = _("Let go on a glowing place to visit {villager}, and put the tokens there.")
        return say(words, villager=villager_name(view.setup, grip.visiting)), "prompt"
    if device.in_use() == "pad" and _must_place_a_pawn(gestures):
        if view.turn == 1:
            return _("Choose a villager to visit. On turn 1, visit two of one colour."), "prompt"
        words = _("Choose an action, or a card in your hand.")
        return _after_a_death(view, words if view.hand else _("Choose an action.")), "prompt"
    if grip.card and gestures.playing(grip.card)[-1].verb == "play":
        if dragging:
            words = _("Drop {card} on the table to play it.")
        else:
            words = _("Click {card} again, or a glowing place, to play it. Esc puts it back.")
        return say(words, card=card_name(view.setup, grip.card)), "prompt"
    if gestures.asked in ("skill", "skill-again") and plays_nothing(view):
        return _("This skill plays cards, and you cannot pay for any."), "prompt"
    if gestures.asked == "play" and gestures.moves == (SKIP,):
        return _("You cannot pay for any card. Take your time, then skip."), "prompt"
    if _must_place_a_pawn(gestures) and view.turn > 1 and not view.hand:
        return _after_a_death(view, _("Drag a pawn to an action.")), "prompt"
    return _after_a_death(view, prompt(view)), "prompt"


def _must_place_a_pawn(gestures: Gestures) -> bool:
    return gestures.asked == "action" and PLAIN["end"] not in gestures.moves


def _after_a_death(view: View, asked: str) -> str:
    """An innocent's death is said aloud until the next thing happens."""
    latest = [event for event in view.this_turn[-2:] if event.kind != "leave"][-1:]
    if latest and latest[0].kind == "death":
        return f"{log_lines(view.setup, latest)[0].text} {asked}"
    return asked


def outcome(gestures: Gestures, grip: Grip, place: Place) -> Line | None:
    """What a drop or a click here would do. A refusal is told only to one who holds something."""
    plans = gestures.plans(grip, place)
    if not grip and place.kind == "hand" and gestures.can_play(place.name):
        plans = [gestures.playing(place.name)]
    if len(plans) > 1:
        return choice_of(gestures, plans), "preview"
    if plans:
        return describe(gestures, plans[0]), "preview"
    if refusal := gestures.refusal(grip, place):
        told = grip or place.kind == "space"
        return (explain(gestures.view, refusal), "refusal") if told else None
    if space := gestures.space_to_wait_on(grip, place):
        return _(_WAITING[space]), "preview"
    return None


def inspecting(gestures: Gestures, place: Place | None) -> Line:
    if device.in_use() in ("keys", "pad"):
        words = _("Inspecting: the arrows go to another card or symbol; {key} goes back.")
        return words.format(key=device.button_for("back")), "prompt"
    # A finger has no other way to ask what a tap there would do.
    return (place and outcome(gestures, Grip(), place)) or wanted(gestures, Grip(), False)


def describe(gestures: Gestures, plan: Plan) -> str:
    view = gestures.view
    if len(plan) > 1 and plan[-1].verb not in ("play", "attach"):
        return _in_short(gestures, plan)
    if gestures.via_skill and plan[0] == PLAIN["use"] and len(plan) > 1:
        view, plan = gestures.via_skill, plan[1:]
    if plan[0].verb == "play" and not plan[0].card:
        return _("Choose a card to play, in private.")
    text = preview(view, plan[0])
    if len(plan) > 1 and (villager := plan[-1].villager):
        where = say(
            _("It will lie beside {villager}."), villager=villager_name(view.setup, villager)
        )
        return f"{text} {where}"
    return text


def _in_short(gestures: Gestures, plan: Plan) -> str:
    """A sentence for each different move of it."""
    sentences, done = [], 0
    for move, same in groupby(plan):
        view, count = gestures.after(plan[:done]), len(list(same))
        assert view and view.decision
        if move == PLAIN["use"] and done and view.decision.villager:
            sentences.append(effects_text(view.setup.villagers[view.decision.villager].skill, None))
        elif move != PLAIN["use"]:
            words = headline(view, move._replace(familiar=False))
            sentences.append(f"{words.removesuffix('.')} (×{count})." if count > 1 else words)
        done += count
    return " ".join(sentences)


def choice_of(gestures: Gestures, plans: list[Plan]) -> str:
    others = " / ".join(label(plan[0]) for plan in plans[1:])
    alternative = _("Or: {moves}.").format(moves=others)
    return f"{describe(gestures, plans[0])} {alternative}"
