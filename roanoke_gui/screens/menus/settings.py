"""The settings dialog."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.platform import language
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Chooser, Slider, Stepper
from roanoke_gui.ui.widgets.controls import Button, Control, Toggle
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from rules.base.language import _, pgettext

Row = Callable[[FRect], Control]

_ROW_HEIGHT: Final = 42
_GAP: Final = 6
_MOST_SIDE_BY_SIDE: Final = 4


class SettingsScene(Dialog):
    """Two columns of sections. It grows with them; each has room for eleven rows and headings."""

    paper = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, FRect())
        lines = max(sum(1 + len(rows) for rows in it.values()) for it in self._columns())
        self.box = centred(1180, 156 + lines * (_ROW_HEIGHT + _GAP))

    def title(self) -> str:
        return _("Settings")

    def _columns(self) -> list[dict[str, list[Row]]]:
        speeds = {
            "slow": pgettext("speed", "Slow"),
            "normal": pgettext("speed", "Normal"),
            "fast": pgettext("speed", "Fast"),
        }
        screen = [
            self._toggle("full_screen", _("Full screen")),
            self._toggle("large_text", _("Large text")),
            self._toggle("tooltips", _("Explain what the pointer rests on")),
            self._chooser("speed", _("Animation speed"), speeds),
            self._toggle("reduced_motion", _("Reduced motion: nothing flies or turns")),
            self._language,
        ]
        sound = [
            self._volume("volume", _("Sound effects")),
            self._volume("music_volume", _("Music")),
            self._toggle("muted", _("Mute")),
        ]
        accepting = _("Accept skills that only gain influence, without asking")
        table = [
            self._toggle("tips", _("Show first-time tips")),
            self._toggle("accept_influence", accepting),
        ]
        return [{_("On the screen"): screen}, {_("Sound"): sound, _("At the table"): table}]

    def _lines(self) -> Iterator[tuple[str | Row, FRect]]:
        """Each heading and row, with its place."""
        top = FRect(self.box.x + 40, self.box.y + 72, self.box.w - 80, _ROW_HEIGHT)
        for first, sections in zip(split(top, 2, 50), self._columns(), strict=True):
            lines: list[str | Row] = []
            for heading, rows in sections.items():
                lines += [heading, *rows]
            yield from zip(lines, column(first, len(lines), _GAP), strict=True)

    def controls(self) -> list[Control]:
        return [
            *(line(box) for line, box in self._lines() if not isinstance(line, str)),
            Button(self.footer(1)[0], _("Done"), self.cancel, look="primary"),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for line, box in self._lines():
            if isinstance(line, str):
                canvas.text(
                    line, box.move_to(h=box.h - 6), Pen(24, theme.RUBRIC, "Bold", leading=1)
                )
                draw_divider(canvas, box.move(0, box.h - 2), theme.INK)

    def _toggle(self, name: str, label: str) -> Row:
        on = getattr(self.ui.settings, name)
        return lambda box: Toggle(box, label, on, partial(self._change, name))

    def _chooser(self, name: str, label: str, options: dict[str, str]) -> Row:
        value = getattr(self.ui.settings, name)
        return lambda box: Chooser(box, label, options, value, partial(self._change, name))

    def _language(self, box: FRect) -> Control:
        names, label = language.setting_names(), _("Language")
        chosen = language.nearest(self.ui.language) or language.SYSTEM
        if len(names) <= _MOST_SIDE_BY_SIDE:
            return Chooser(box, label, names, chosen, self.ui.change_language)
        labelled = {code: _("Language: {name}").format(name=name) for code, name in names.items()}
        return Stepper(box, label, labelled, chosen, self.ui.change_language)

    def _volume(self, name: str, label: str) -> Row:
        volume = getattr(self.ui.settings, name)
        reading = _("Muted") if self.ui.settings.muted else f"{volume}%"
        return lambda box: Slider(box, label, volume, reading, partial(self._change_volume, name))

    def _change(self, name: str, value: object) -> None:
        self.ui.change_settings(**{name: value})

    def _change_volume(self, name: str, volume: int) -> None:
        self.ui.change_settings(**{name: volume}, muted=False)
        if name == "volume":
            self.ui.speaker.play("click")
