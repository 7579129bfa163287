"""What each moment looks like, at any time in it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from pygame import FRect

from roanoke_gui.table.animation.beats import eased
from roanoke_gui.table.animation.caption import how_to_skip
from roanoke_gui.table.animation.moment import (
    CLOSES,
    HALF_A_FLIP,
    HEARTBEAT_SECONDS,
    HUSH,
    KNOCKS,
    OPENS,
    PULSES,
    WORDS_AFTER,
    Moment,
    MomentKind,
)
from roanoke_gui.table.animation.moments.light import Light, draw_light
from roanoke_gui.table.animation.moments.props import (
    WITCH_GREEN,
    Face,
    draw_antlers,
    draw_card,
    draw_face,
    draw_stone_ring,
)
from roanoke_gui.table.animation.stage import around
from roanoke_gui.table.layout import VILLAGE_BAND, Layout
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_heading
from roanoke_gui.ui.drawing.theme import Colour
from rules import View
from rules.base.language import _
from rules.base.terms import INNOCENTS_TO_LOSE, SUSPECTS_TO_WIN
from rules.text.nouns import say, villager_name

_GREAT_CARD: Final = around((640, 372), (264, 340))
_SMALL_CARD: Final = around((640, VILLAGE_BAND.centery), (204, 272))
_TORCHES: Final = Light((226, 84, 44), 9)
_HELD_BREATH: Final = Light((150, 40, 32), 2.6)
_MOURNING: Final = Light((112, 134, 170), 7)
_WITCHFIRE: Final = Light(WITCH_GREEN, 11)
_DUSK: Final = Light((124, 96, 200), 5)
_LANTERN: Final = Light(theme.GOLD, 7)
_MOON: Final = (226, 236, 184)
_WORDS: Final = Pen(25, face="SemiBold", grows=False)


@dataclass(frozen=True)
class _Shot:
    """A moment at one time. The view is the table as the moment began."""

    canvas: Canvas
    moment: Moment
    view: View
    layout: Layout
    now: float

    @property
    def since_turn(self) -> float:
        return self.now - self.moment.turns_at

    @property
    def openness(self) -> float:
        moment = self.moment
        closed = 0 if moment.ends_game else eased(self.now, moment.seconds - CLOSES, moment.seconds)
        return eased(self.now, 0, OPENS if moment.fills_window else 0.3) - closed

    @property
    def asks(self) -> bool:
        """Whether the words that come before the turn are shown."""
        return self.openness == 1 and self.since_turn < 0

    @property
    def answers(self) -> bool:
        return self.openness == 1 and self.since_turn >= WORDS_AFTER

    @property
    def rest(self) -> FRect:
        return _GREAT_CARD if self.moment.fills_window else _SMALL_CARD

    def light(self, before: Light, after: Light) -> None:
        """The new light bursts out as the card is turned."""
        canvas, light = self.canvas, before
        if self.since_turn >= 0:
            light = after._replace(reach=after.reach * (1.7 - 0.7 * eased(self.since_turn, 0, 0.7)))
            light = before.towards(light, eased(self.since_turn, 0, 0.12))
        if self.moment.fills_window:
            middle, height = theme.HEIGHT / 2, canvas.size[1] / canvas.scale + 2
        else:
            middle, height = VILLAGE_BAND.centery, VILLAGE_BAND.h
        draw_light(canvas, light, middle, height * self.openness)

    def card(self, front: Face, back: Face, box: FRect) -> None:
        if front != back and abs(self.since_turn) < HALF_A_FLIP:
            flat = math.sin(abs(self.since_turn) / HALF_A_FLIP * math.pi / 2)
            box = box.scale_by(max(0.01, flat), 1.08 - 0.08 * flat)
        face = front if self.since_turn < 0 else back
        draw_card(self.canvas, self.view.setup, self.moment.villager, face, box, self.rest)

    def from_home(self, home: FRect | None = None) -> FRect:
        return _between(home or self.moment.home, self.rest, self.openness)

    def antlers(self, colour: Colour) -> None:
        if self.moment.is_witch and (grown := eased(self.since_turn, 0.1, 0.6)) > 0.05:
            draw_antlers(self.canvas, self.rest, grown, colour)

    def proclaim(self, heading: str, ribbon: Colour, line: str = "") -> None:
        draw_heading(self.canvas, heading, FRect(140, 566, 1000, 70), ribbon)
        self.write(line, FRect(140, 644, 1000, 36))

    def write(self, words: str, box: FRect) -> None:
        """On a patch of ink, or the rays would strike it through."""
        if words:
            widest = max(self.canvas.text_width(line, _WORDS) for line in words.splitlines())
            patch = around(box.center, (min(widest, box.w) + 32, box.h + 4))
            self.canvas.rect(patch, theme.BLACK, radius=8)
            self.canvas.text(words, box, _WORDS)

    def named(self, sentence: str) -> str:
        assert self.moment.villager
        return say(sentence, villager=villager_name(self.view.setup, self.moment.villager))


def _between(start: FRect, end: FRect, share: float) -> FRect:
    if share == 1:
        return end
    return FRect([a + (b - a) * share for a, b in zip(start, end, strict=True)])


def _jolt(now: float, times: tuple[float, ...], fades: float = 0.16) -> float:
    """1 at each of the times, and soon 0 again."""
    return max((1 - (now - at) / fades for at in times if 0 <= now - at < fades), default=0)


def _pulse(shot: _Shot) -> float:
    beating = shot.now >= HUSH and shot.since_turn < -0.3
    return _jolt((shot.now - HUSH) % HEARTBEAT_SECONDS, PULSES, 0.2) if beating else 0


def _hushed(shot: _Shot, light: Light) -> Light:
    hush = light.towards(_HELD_BREATH, eased(shot.now, HUSH - 0.3, HUSH + 0.6))
    return hush.towards(light, 0.3 * _pulse(shot))


def _accusation(shot: _Shot) -> None:
    canvas, is_witch = shot.canvas, shot.moment.is_witch
    shot.light(_hushed(shot, _TORCHES), _WITCHFIRE if is_witch else _MOURNING)
    shot.antlers(_MOON)
    box = shot.from_home().move(0, 9 * _jolt(shot.now, (OPENS,)))
    if shot.asks:  # so that the renderer has it ready, whether or not it is needed
        unseen = canvas.cutout(1, 1)
        draw_face(unseen, shot.view.setup, shot.moment.villager, "dead", shot.rest)
    shot.card("living", "witch" if is_witch else "dead", box.scale_by(1 + 0.035 * _pulse(shot)))
    dead = sum(villager.dead for villager in shot.view.villagers.values())
    if shot.asks:
        shot.proclaim(shot.named(_("The hunter accuses {villager}")), theme.RUBRIC)
        _draw_stakes(shot, dead)
    elif shot.answers and is_witch:
        shot.proclaim(_("The witch!"), theme.SEAT["witch"], _("The hunter was right."))
    elif shot.answers:
        shot.proclaim(_("Innocent"), theme.LIFT_BLUE, _("The witch is still among them."))
        _draw_graves(canvas, dead + 1)


def _draw_stakes(shot: _Shot, dead: int) -> None:
    canvas = shot.canvas
    canvas.disc((270, 330), 36, WITCH_GREEN, theme.INK)
    canvas.symbol("witch", (270, 330), 50)
    shot.write(_("If this is the witch,\nthe hunter wins."), FRect(110, 378, 320, 64))
    _draw_graves(canvas, dead)
    last = dead == INNOCENTS_TO_LOSE - 1
    words = _("If not,\nthe witch wins.") if last else _("If not,\nan innocent dies.")
    shot.write(words, FRect(850, 378, 320, 64))


def _draw_graves(canvas: Canvas, dead: int) -> None:
    for number in range(INNOCENTS_TO_LOSE):
        x, colour = 946 + 64 * number, theme.PAPER if number < dead else theme.BLACK
        bars = around((x, 330), (12, 70)), around((x, 318), (46, 12))
        for bar in bars:
            canvas.rect(bar.inflate(5, 5), theme.BLACK if number < dead else theme.FADED, radius=3)
        for bar in bars:
            canvas.rect(bar, colour, radius=2)


def _ritual(shot: _Shot) -> None:
    """The moon rises, and the favors whirl round her until they stand above it."""
    canvas, moment, rest = shot.canvas, shot.moment, shot.rest
    risen = eased(shot.now, OPENS, moment.turns_at)
    shot.light(_DUSK.towards(Light(theme.SEAT["witch"], 8), risen), _WITCHFIRE)
    if shot.openness == 1:
        with canvas.clipped(FRect(0, 0, theme.WIDTH, rest.bottom)):
            canvas.disc((rest.centerx, rest.bottom + 236 - 490 * risen), 232, _MOON, theme.INK)
        draw_stone_ring(canvas, rest.bottom, risen)
    shot.antlers(theme.BLACK)
    box = shot.from_home()
    shot.card("living", "witch", box)
    count = shot.view.setup.scenario.favors_for_ritual
    for number in range(count if shot.now > OPENS else 0):
        out, whirl = eased(shot.now, OPENS, OPENS + 0.5), math.tau * 2 * risen
        spread = math.tau / count + (1.05 - math.tau / count) * risen**4
        angle = whirl + spread * (number - (count - 1) / 2)
        centre = 640 + 240 * out * math.sin(angle), 290 - 240 * out * math.cos(angle)
        canvas.symbol("favor", centre, 76)
    if shot.answers:
        line = shot.named(_("The witch was {villager}."))
        shot.proclaim(_("The ritual is complete"), theme.SEAT["witch"], line)


def _unmasking(shot: _Shot) -> None:
    """All nine stand in a row, and drop out until one is left to step forward."""
    view, witch = shot.view, shot.moment.villager
    cleared = view.suspects_drawn == SUSPECTS_TO_WIN
    shot.light(_hushed(shot, _LANTERN if cleared else _MOURNING), _WITCHFIRE)
    steps = eased(shot.since_turn, -0.9, -0.35)
    others = [name for name in view.villagers if name != witch]
    own = shot.rest
    for number, (name, villager) in enumerate(view.villagers.items()):
        in_row = around((112 + number * 132, 372), (120, 155))
        box = _between(shot.layout[Place("villager", name)], in_row, shot.openness)
        if name == witch:
            own = _between(box, shot.rest, steps)
            continue
        at = others.index(name)
        passed = shot.now > OPENS + 0.35 + 0.14 * at
        face: Face = "dead" if villager.dead else "cleared" if cleared and passed else "living"
        aside = around((82 + at * 112 + (332 if at > 3 else 0), 440), (104, 134))
        box = _between(box, aside, steps)
        draw_card(shot.canvas, view.setup, name, face, box, aside if steps == 1 else in_row)
    shot.antlers(_MOON)
    if steps:
        shot.card("living", "witch", own)
    else:  # exactly like the others
        draw_card(shot.canvas, view.setup, witch, "living", own, around((0, 0), (120, 155)))
    if shot.asks and (steps or not cleared):
        heading = _("Only one suspect is left") if cleared else _("Three innocents are dead")
        shot.proclaim(heading, theme.RUBRIC)
    elif shot.answers:
        heading = _("The witch!") if cleared else _("The witch walks free")
        shot.proclaim(heading, theme.SEAT["witch"], shot.named(_("The witch was {villager}.")))


def _raid(shot: _Shot) -> None:
    """Three blows on a door, which gives way."""
    canvas, blow = shot.canvas, _jolt(shot.now, KNOCKS, 0.13)
    shot.light(_HELD_BREATH._replace(reach=5).towards(_TORCHES, blow), _TORCHES)
    box, swung = shot.from_home(), eased(shot.since_turn, 0, 0.22)
    if shot.since_turn > 0:
        shot.card("living", "living", box)
    if swung < 1 or shot.openness == 1:
        door = box.move_to(w=box.w * abs(1 - 1.25 * swung)).move(6 * blow, -3 * blow)
        door.right = door.right if swung < 0.8 else box.x
        draw_card(canvas, shot.view.setup, None, "door", door, shot.rest)
    if shot.answers:
        _draw_beside(shot, _("Raid!"), theme.RUBRIC)
        _draw_loot(shot)


def _draw_loot(shot: _Shot) -> None:
    """What the raid finds on the villager."""
    assert shot.moment.villager
    here = shot.view.villagers[shot.moment.villager]
    found = [
        (it, count) for it, count in (("favor", here.favors), ("secret", here.secrets)) if count
    ]
    for number, (symbol, count) in enumerate(found):
        y, pitch = shot.rest.centery + 92 * number - 46 * (len(found) - 1), min(80, 360 / count)
        for token in range(count):
            shot.canvas.symbol(symbol, (1000 + pitch * (token - (count - 1) / 2), y), 76)


def _exoneration(shot: _Shot) -> None:
    canvas, villager = shot.canvas, shot.moment.villager
    shot.light(_DUSK, _LANTERN)
    home = shot.layout[Place("villager", villager)] if villager and shot.since_turn > 0 else None
    shot.card("back", "cleared" if villager else "back", shot.from_home(home))
    if shot.answers:
        # Only the hunter's own view names the suspect, so only there does no name mean a liar.
        own = shot.view.seat == "hunter" and not shot.layout.shared
        nameless = _("A liar’s card") if own else _("One suspect fewer")
        _draw_beside(shot, _("Above suspicion") if villager else nameless, theme.LIFT_BLUE)
    drawn = shot.view.suspects_drawn + shot.answers
    for number in range(SUSPECTS_TO_WIN if shot.openness == 1 else 0):
        centre = 910 + number % 4 * 62, shot.rest.centery - 31 + number // 4 * 62
        canvas.disc(centre, 25, theme.GOLD if number < drawn else theme.NIGHT, theme.OCHRE)
        if number < drawn:
            canvas.symbol("tick", centre, 32)


def _draw_beside(shot: _Shot, heading: str, ribbon: Colour) -> None:
    draw_heading(shot.canvas, heading, around((260, shot.rest.centery), (450, 64)), ribbon)


_PICTURES: Final[dict[MomentKind, Callable[[_Shot], None]]] = {
    "accusation": _accusation,
    "ritual": _ritual,
    "unmasking": _unmasking,
    "raid": _raid,
    "exoneration": _exoneration,
}


def draw_moment(canvas: Canvas, moment: Moment, view: View, layout: Layout, now: float) -> None:
    shot = _Shot(canvas, moment, view, layout, now)
    _PICTURES[moment.kind](shot)
    if moment.fills_window and shot.openness == 1:
        note = FRect(1010, 690, 260, 24)
        canvas.rect(note, theme.BLACK)
        canvas.text(how_to_skip(), note, Pen(15, theme.FADED, "Italic"))
