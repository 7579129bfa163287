"""The controls of the transport bar, and of the charts."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import FRect

from roanoke_gui.screens.replay import curve, layout
from roanoke_gui.screens.replay.analysis import MOST_LISTED, Mistake
from roanoke_gui.screens.replay.chart import PLOT
from roanoke_gui.screens.replay.controls import (
    ArrowButton,
    CurveSeeker,
    MistakeButton,
    PlayButton,
    PointButton,
    Scrubber,
    Seeker,
    SmallButton,
)
from roanoke_gui.screens.replay.cursor import Cursor
from roanoke_gui.screens.replay.layout import Panel
from roanoke_gui.screens.replay.turning_points import MOST
from roanoke_gui.screens.replay.wording import cost_text, point_text
from roanoke_gui.ui.widgets.controls import ButtonLook, Control
from roanoke_gui.ui.widgets.form import column, split
from rules.base.language import _


class Seek(Protocol):
    def __call__(self, step: int, animated: bool = False) -> None: ...


def transport(cursor: Cursor, seek: Seek, playing: bool, play: Callable[[], None]) -> list[Control]:
    def arrow(box: FRect, label: str, step: int, way: int, heads: int) -> ArrowButton:
        look: ButtonLook = "plain" if 0 <= cursor.step + way <= cursor.story.last else "disabled"
        return ArrowButton(
            box, label, partial(seek, step, animated=heads == 1), way, heads, look=look
        )

    boxes = split(layout.TRANSPORT, 5, 4)
    label = _("Pause") if playing else _("Play the replay")
    track = layout.SCRUBBER if cursor.finished else layout.LONG_SCRUBBER
    stars = [point.step for point in cursor.points]
    return [
        arrow(boxes[0], _("Previous turn"), cursor.a_turn_back(), -1, 2),
        arrow(boxes[1], _("Previous step"), cursor.step - 1, -1, 1),
        PlayButton(boxes[2], label, play, playing, look="primary"),
        arrow(boxes[3], _("Next step"), cursor.step + 1, +1, 1),
        arrow(boxes[4], _("Next turn"), cursor.a_turn_on(), +1, 2),
        Scrubber(track, "", cursor.step, cursor.story.last, stars, seek),
    ]


def tabs(shown: Panel, show: Callable[[Panel], None]) -> list[Control]:
    labels: dict[Panel, str] = {"suspicion": _("Suspicion"), "coach": _("Coach")}
    return [
        SmallButton(box, label, partial(show, it), look="chosen" if it == shown else "plain")
        for box, (it, label) in zip(split(layout.TABS, 2, 4), labels.items(), strict=True)
    ]


def suspicion_controls(cursor: Cursor, seek: Seek) -> list[Control]:
    def seek_turn(x: float) -> None:
        seek(cursor.story.start_of(cursor.chart.turn_at(x)))

    side = layout.SIDE
    boxes = column(FRect(side.x + 4, side.y + 22, side.w - 8, 39), MOST, gap=3)
    buttons = [
        PointButton(
            box,
            point_text(cursor.view.setup, point),
            partial(seek, point.step),
            look="chosen" if point.step == cursor.step else "plain",
        )
        for box, point in zip(boxes, cursor.points, strict=False)
    ]
    return [Seeker(PLOT, "", seek_turn, layout.CHART), *buttons]


def coach_controls(cursor: Cursor, seek: Seek, visit: Callable[[Mistake], None]) -> list[Control]:
    def seek_step(x: float) -> None:
        seek(curve.step_at(cursor.story, x))

    analysis = cursor.analysis
    assert analysis
    buttons = [
        MistakeButton(
            box,
            _("Turn {turn}").format(turn=mistake.turn) + f"\n{cost_text(mistake)}",
            partial(visit, mistake),
            mistake,
            look="chosen" if mistake == cursor.mistake else "plain",
        )
        for seat, room in layout.MISTAKES.items()
        for box, mistake in zip(
            column(room.move_to(h=39), MOST_LISTED, 3), analysis.costliest(seat), strict=False
        )
    ]
    marks = curve.mark_boxes(cursor.story, analysis)
    return [CurveSeeker(layout.CURVE, "", seek_step, layout.CHART, marks, visit), *buttons]
