"""Choosing the house rules and the handicap of a new game."""

from functools import partial

from pygame import FRect

from roanoke_gui.screens.decks.game_plan import GamePlan
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider, draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Chooser
from roanoke_gui.ui.widgets.controls import Button, Control, Toggle
from roanoke_gui.ui.widgets.form import Dialog, centred, column
from rules.base.language import _, pgettext
from rules.base.terms import HOUSE_RULES, SEATS, HouseRule, Seat
from rules.content.scenarios import HEAD_STARTS
from rules.text.nouns import say, seat_name
from rules.text.variations import handicap_text, house_rule_name, house_rule_text


class HouseRulesScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, plan: GamePlan) -> None:
        super().__init__(ui, centred(1000, 600))
        self._plan = plan
        self._rows = column(self._row(124, 44).move(36, 0).move_to(w=250), len(HOUSE_RULES), 6)

    def _row(self, top: float, height: float = 40) -> FRect:
        return FRect(self.box.x + 36, self.box.y + top, self.box.w - 72, height)

    def title(self) -> str:
        return _("House rules and handicap")

    def controls(self) -> list[Control]:
        plan = self._plan
        every = len(plan.house_rules) == len(HOUSE_RULES)
        controls: list[Control] = [
            Toggle(self._row(76), _("All four house rules"), every, self._switch_all)
        ]
        for rule, box in zip(HOUSE_RULES, self._rows, strict=True):
            on = rule in plan.house_rules
            controls.append(Toggle(box, house_rule_name(rule), on, partial(self._switch, rule)))
        sides: dict[Seat | None, str] = {None: _("Nobody")}
        sides |= {seat: say("{who}", who=seat_name(seat)) for seat in SEATS}
        label, favour = _("A head start for the newer player"), partial(setattr, plan, "favoured")
        controls.append(Chooser(self._row(358), label, sides, plan.favoured, favour))
        if plan.favoured:
            names = (
                pgettext("head start", "Small"),
                pgettext("head start", "Medium"),
                pgettext("head start", "Large"),
            )
            levels = dict(zip(HEAD_STARTS, names, strict=True))
            change = partial(setattr, plan, "level")
            controls.append(Chooser(self._row(406), _("Its size"), levels, plan.level, change))
        return [*controls, Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def _switch(self, rule: HouseRule, _on: bool) -> None:
        self._plan.house_rules ^= {rule}

    def _switch_all(self, on: bool) -> None:
        self._plan.house_rules = set(HOUSE_RULES if on else ())

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for rule, box in zip(HOUSE_RULES, self._rows, strict=True):
            draw_slip(
                canvas, box.move_to(w=self.box.right - box.x - 30).inflate(12, 2), theme.VELLUM
            )
            beside = FRect(box.right + 12, box.y, self.box.right - box.right - 48, box.h)
            canvas.text(
                house_rule_text(rule), beside, Pen(18, theme.OLD_PAPER, align="left", leading=1)
            )
        draw_divider(canvas, self._row(338), theme.INK)
        if self._plan.favoured:
            given = handicap_text(self._plan.open_setup())
            canvas.text(given, self._row(456, 64), Pen(19, theme.GOLD))
        else:
            about = _("A head start evens out a game between a newcomer and an old hand.")
            canvas.text(about, self._row(406, 100), Pen(19, theme.SEPIA, "Italic"))
