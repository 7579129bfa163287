"""The table behind a curtain, painted out of sight so that lifting it leaves little to paint."""

from collections.abc import Iterator

from roanoke_gui.table.layout import lay_out, log_columns
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.log_panel import TABLE_TEXT_SIZE, LogPanel, page_parts
from roanoke_gui.table.paint.table import table_layers
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.regions import paint_ahead
from roanoke_gui.ui.scene import Ui
from rules import View
from rules.base.terms import Seat


def paint_behind_curtain(ui: Ui, view: View, near: Seat, names: dict[Seat, str]) -> None:
    """A little in each frame, while this scene is on top."""
    assert view.seat == "onlooker", "or the time that it takes could tell a secret"
    curtain, canvas = ui.scene, ui.canvas
    steps = _steps(canvas, TableModel(view, lay_out(view, near), names))
    ui.each_frame(lambda: ui.scene is curtain and ui.canvas is canvas and next(steps, False))


def _steps(canvas: Canvas, model: TableModel) -> Iterator[bool]:
    yield True  # the first frame is the curtain's
    log = LogPanel(log_columns(model.layout), TABLE_TEXT_SIZE).parts(canvas, model.view, 0)
    for _step in paint_ahead(canvas, table_layers(model, (*page_parts(model, frozenset()), *log))):
        yield True
