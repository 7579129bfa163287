"""Small buttons under the place that is pointed at. Each saves a click or more."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.session.automatic import obvious_move
from roanoke_gui.table.input.controller import Controller
from roanoke_gui.table.input.gestures import TOKEN_STEPS, Gestures, Plan
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.drawing.pieces import TOKEN_SYMBOL
from roanoke_gui.ui.widgets.controls import draw_button
from roanoke_gui.ui.widgets.form import column
from rules.base.language import _
from rules.base.terms import OWN_TOKEN
from rules.content.effects import only_plays_cards
from rules.core.moves import PLAIN
from rules.text.nouns import SYMBOLS
from rules.text.previews import label

_HEIGHTS: Final = (36, 28)  # of one alone, and of several
_WIDTHS: Final = (114, 164)  # for a word or two, and for more
_LOWEST: Final = 58  # under the place; the prompt lies further down
_SCREEN: Final = FRect(4, 4, theme.WIDTH - 8, theme.HEIGHT - 8)


class Offer(NamedTuple):
    place: Place
    plan: Plan
    words: str
    box: FRect


def offers_at(controller: Controller, place: Place, accept_influence: bool) -> list[Offer]:
    if place.kind not in ("villager", "slot") or place not in controller.layout.boxes:
        return []
    gestures = controller.gestures
    plans = gestures.plans(controller.grip, place)
    worded = dict(_further(gestures, plans[0], accept_influence)) if plans else {}
    if len(plans) > 1:
        # Where both watch, a ritual is offered on a decoy too: it takes the menu's second thought.
        worded = {plan: label(plan[0]) for plan in plans if plan[0].verb != "ritual"} | worded
    return _laid_out(controller, place, worded)


def lasting_offers(controller: Controller) -> list[Offer]:
    """A finger cannot point, so every place that could take several tokens says so."""
    gestures, offers = controller.gestures, []
    if gestures.asked in TOKEN_STEPS and not controller.grip:
        for move in gestures.moves:
            if len(plan := gestures.with_all_tokens((move,))) > 1:
                offers += _laid_out(controller, gestures.home(move), {plan: _counted(plan)})
    return offers


def _further(gestures: Gestures, plan: Plan, accept_influence: bool) -> Iterator[tuple[Plan, str]]:
    """What else may be meant by the place where a click or a drop makes `plan`."""
    if plan[-1].verb == "visit" and gestures.asked_after(plan) == "convert":
        yield (*plan, PLAIN["convert"]), _("Visit + favor")
    if plan[-1].verb == "ready" and (seat := gestures.view.to_move):
        yield plan, f"{label(plan[-1])} −1{SYMBOLS[OWN_TOKEN[seat]]}"
    if plan[-1].verb not in ("put", "take"):
        return
    one = plan[: plan.index(plan[-1]) + 1]
    every = gestures.with_all_tokens(one)
    yield from ((other, _counted(other)) for other in (one, every) if other != plan)
    view = gestures.after(every)
    if view and view.decision and view.decision.kind == "skill" and view.decision.villager:
        skill = view.setup.villagers[view.decision.villager].skill
        if not (only_plays_cards(skill) or obvious_move(view, accept_influence)):
            yield (*every, PLAIN["use"]), _("{move} + skill").format(move=_counted(every))


def _counted(plan: Plan) -> str:
    words = _("Put {count}") if plan[-1].verb == "put" else _("Take {count}")
    return words.format(count=plan.count(plan[-1]))


def _laid_out(controller: Controller, place: Place, worded: dict[Plan, str]) -> list[Offer]:
    """In a column that touches the place, so that the way to them crosses no neighbour."""
    plans = [plan for plan in worded if not controller.seat.objection(plan)]
    above, width = controller.layout[place], _WIDTHS[any("+" in worded[it] for it in plans)]
    height = _HEIGHTS[len(plans) > 1]
    top = above.bottom + min(-2, _LOWEST - len(plans) * (height + 2))
    first = FRect(above.centerx - width / 2, top, width, height).clamp(_SCREEN)
    boxes = column(first, len(plans), gap=2)
    return [Offer(place, plan, worded[plan], box) for plan, box in zip(plans, boxes, strict=True)]


def draw_offers(canvas: Canvas, offers: Sequence[Offer], pointed_at: Offer | None) -> None:
    for offer in offers:
        draw_button(canvas, offer.box, offer.words, "primary" if offer == pointed_at else "plain")


def draw_thread(canvas: Canvas, model: TableModel, pointer: Point) -> None:
    """From the villager to be visited, to the token that is being carried from there."""
    if (villager := model.grip.visiting) and model.view.to_move:
        start = model.layout[Place("villager", villager)].center
        canvas.line(start, pointer, theme.INK, 7)
        canvas.line(start, pointer, theme.GOLD, 3)
        canvas.symbol(TOKEN_SYMBOL[OWN_TOKEN[model.view.to_move]], pointer, 30)
