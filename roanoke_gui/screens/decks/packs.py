"""The packs: where they go, which have loaded, and what is wrong with the others."""

from collections.abc import Callable
from contextlib import suppress

from pygame import FRect

from roanoke_gui.screens.decks.summary import HEADING
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets import clipboard
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.grid import Grid
from rules.base.language import _, ngettext, pgettext
from rules.content.reading import KINDS
from rules.exchange.collection import BrokenPack
from rules.exchange.packs import LoadedPack


def broken_packs_text() -> str:
    """Empty if all have loaded."""
    names = [pack.name for pack in content.broken_packs()]
    words = ngettext("A pack did not load: {names}", "Packs did not load: {names}", len(names))
    return words.format(names=", ".join(names)) if names else ""


class PacksScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, reloaded: Callable[[], None]) -> None:
        super().__init__(ui, centred(1060, 600))
        self._reloaded = reloaded
        with suppress(OSError):  # so that it is there to be found
            content.packs_folder().mkdir(parents=True, exist_ok=True)
        box = FRect(self.box.x + 30, self.box.y + 170, 340, 350)
        self.list: Grid[BrokenPack | LoadedPack] = Grid(
            box, _("Packs"), self._draw_row, rows=8, gap=6
        )
        self._list_again()

    def title(self) -> str:
        return _("Packs")

    def controls(self) -> list[Control]:
        copy, again, done = self.footer(3, width=260)
        return [
            self.list,
            Button(copy, _("Copy the folder’s path"), self._copy_path),
            Button(again, _("Load the packs again"), self._reload),
            Button(done, _("Done"), self.cancel, look="primary"),
        ]

    def _list_again(self) -> None:
        self.list.show([*content.broken_packs(), *content.collection().packs])

    def _reload(self) -> None:
        content.reload()
        self._list_again()
        self._reloaded()
        self.ui.notify(broken_packs_text() or _("All the packs have loaded."))

    def _copy_path(self) -> None:
        copied = clipboard.copy(str(content.packs_folder()))
        self.ui.notify(
            _("The path is on the clipboard.") if copied else _("The clipboard cannot be used.")
        )

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        top = FRect(self.box.x + 30, self.box.y + 64, self.box.w - 60, 46)
        about = _(
            "A pack adds cards, villagers, scenarios and decks. "
            "Drop its folder or zip here, or put it in:"
        )
        canvas.text(about, top, Pen(19))
        draw_excerpt(canvas, [str(content.packs_folder())], top.move(0, 46), Pen(19, theme.GOLD))
        panel = FRect(self.list.box.right + 6, self.list.box.y, 654, self.list.box.h)
        draw_slip(canvas, panel, theme.VELLUM)
        if pack := self.list.current:
            inner = panel.inflate(-32, -24)
            broken = isinstance(pack, BrokenPack)
            heading = _("This pack did not load") if broken else _("This pack has loaded")
            if _warnings(pack):
                heading = _("The pack has loaded, with warnings")
            canvas.text(heading, inner.move_to(h=26), HEADING)
            below = FRect(inner.x, inner.y + 32, inner.w, inner.h - 32)
            draw_excerpt(canvas, _about(pack), below, Pen(18, align="left", top=True, leading=1.25))

    def _draw_row(
        self, canvas: Canvas, pack: BrokenPack | LoadedPack, box: FRect, hovered: bool
    ) -> None:
        chosen, broken = pack is self.list.current, isinstance(pack, BrokenPack)
        rule = theme.RUBRIC if chosen or hovered else None
        draw_slip(canvas, box, theme.BRIGHT_GOLD if chosen else theme.VELLUM, rule)
        colour = theme.RUBRIC if broken or _warnings(pack) else theme.INK
        pen = Pen(19, colour, "SemiBold", "left")
        name = f"{GLYPH['cross' if broken else 'tick']} {pgettext('pack', pack.name)}"
        canvas.text(canvas.elide(name, box.w - 24, pen), box.inflate(-24, -4), pen)


def _warnings(pack: BrokenPack | LoadedPack) -> list[str]:
    found = [] if isinstance(pack, BrokenPack) else content.collection().warnings.get(pack.path, [])
    return [each.replace(str(content.packs_folder()), "…") for each in found]


def _about(pack: BrokenPack | LoadedPack) -> list[str]:
    if isinstance(pack, BrokenPack):
        return pack.problem.replace(str(content.packs_folder()), "…").splitlines()
    held = pack.content
    counts = _("Cards: {cards}. Villagers: {villagers}. Scenarios: {scenarios}. Decks: {decks}.")
    sizes = {kind: len(getattr(held, kind)) for kind in (*KINDS, "chapters")}
    summary = [pgettext("pack", pack.summary)] if pack.summary else []
    if held.characters or held.campaigns:
        counts += " " + _("Characters: {characters}; campaigns: {campaigns}; chapters: {chapters}.")
    return [*summary, counts.format(**sizes), *_warnings(pack)]
