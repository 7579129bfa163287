"""What the table says of the mover's phone."""

from dataclasses import replace

from roanoke_gui.screens.phones.service import Service
from roanoke_gui.screens.tutorial.tips import Tips
from roanoke_gui.storage.progress import Progress
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.input.advice import Line
from roanoke_gui.table.model import TableModel
from roanoke_gui.ui.device import button_for
from roanoke_gui.ui.scene import Ui
from rules.base.language import _


class PhoneLayer(Tips):
    def __init__(self, ui: Ui, progress: Progress, service: Service, table: TableDisplay) -> None:
        super().__init__(ui, progress, table)
        self._service, self._seat = service, table.seat

    @property
    def _phone_is_here(self) -> bool:
        return self._service.presence()[self._seat.shown.actor] == "here"

    def adjust(self, model: TableModel) -> TableModel:
        return replace(model, on_phone=self._seat.shown.on_phone and self._phone_is_here)

    def line(self) -> Line | None:
        if not self._seat.shown.waits_for_phone or self._controller.complaint:
            return None
        if self._phone_is_here:
            return _("Choose on your phone."), "prompt"
        words = _("Your phone is away. Wake it, or press {key} to choose here, behind the curtain.")
        if self._seat.shown.can_take_back:
            words = _(
                "Your phone is away. Wake it, press {key} to choose behind the curtain, or undo."
            )
        return words.format(key=button_for("peek")), "prompt"
