"""The stock cards and setups, written as Rust for the native copy (`native/content.rs`)."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from itertools import product
from operator import attrgetter

from rules.base.files import BadInput
from rules.base.terms import COLOURS, SEATS, TOKENS, VILLAGERS, Seat
from rules.bots.features.villagers import VillagerTraits, traits_of
from rules.bots.tally import tallies
from rules.bots.weights import SCALES
from rules.content import effects as fx
from rules.content.cards import Card
from rules.content.library import stock_library
from rules.content.setup import Setup
from rules.core.blind import UNSEEN
from rules.core.steps.targeting import most_removed
from rules.game import new_game

CARD_IDS = (UNSEEN, *sorted(stock_library().cards))

_SKILLS = ("gives_influence", "gives_cards", "gives_plays")
_TRACE = (
    "favors_given", "visited", "readied", "just_fed", "lately_fed", "just_visited",
    "lately_visited", "lately_readied", "clues_hidden", "neglected",
)  # fmt: skip


@cache
def setups() -> list[Setup]:
    """Each scenario with its own decks, and with each pair of ready-made ones that it accepts."""
    library, found = stock_library(), []
    for scenario in library.scenarios:
        found.append(library.setup(scenario))
        for pair in product(*map(library.ready_made, SEATS)):
            with suppress(BadInput):
                setup = library.setup(scenario, decks=dict(zip(SEATS, pair, strict=True)))
                found += [setup] * bool(setup.built)
    return found


def _name(word: str) -> str:
    return word.title().replace("-", "")


def _list(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def _struct(name: str, **fields: object) -> str:
    spelt = (
        f"{key}: {str(it).lower() if isinstance(it, bool) else it}" for key, it in fields.items()
    )
    return f"{name} {{ {', '.join(spelt)} }}"


def _effects(effects: fx.Effects) -> str:
    return "&" + _list(map(_effect, effects))


def _effect(it: fx.Effect) -> str:
    """A variant of `Effect`, whose fields are mostly the model's, in order."""
    match it:
        case fx.Gain() | fx.Lose():
            what, change = (it.gain, it.count) if isinstance(it, fx.Gain) else (it.lose, -it.count)
            return f"{_name(what)}({change}, {str(it.who == 'opponent').lower()})"
        case fx.Bar():
            return "Bar"
        case fx.Until():
            return f"Until({_passive(it)})"
        case fx.Choose():
            return f"Choose(&{_list(map(_effects, it.choose))})"
    fields = dict(it) | ({"count": most_removed(it)} if isinstance(it, fx.Remove) else {})
    spelt = [_field(name, value) for name, value in fields.items()]
    return f"{type(it).__name__}({', '.join(filter(None, spelt))})"


def _field(name: str, value: object) -> str:
    """Empty for a verb that has only one thing to act on."""
    match name, value:
        case "evict" | "target" | "peek" | "extra", _:
            return ""
        case "then" | "otherwise", tuple():
            return _effects(value)
        case _, tuple():
            return "&" + _list(map(_name, value))
        case _, str():
            prefix = {"where": "Place::", "when": "Measure::", "for_each": "Measure::"}
            return prefix.get(name, "") + _name(value)
    return str(value)


def _passive(it: Card | fx.Until) -> str:
    standing = it.standing or fx.Modifiers.model_construct()
    after, effect = (it.whenever.after, it.whenever.effect) if it.whenever else ((), ())
    occasions = "&" + _list(f"Occasion::{_name(occasion)}" for occasion in after)
    return _struct("Passive", **dict(standing), after=occasions, effect=_effects(effect))


def _face(card_id: str) -> str:
    face_down = Card.model_construct(type="event", cost=10**6)
    it = stock_library().cards.get(card_id, face_down)
    empower = it.empower
    return _struct(
        "Face", id=f'"{card_id}"', kind=_name(it.type), cost=it.cost, effect=_effects(it.effect),
        upkeep=_effects(it.upkeep), activated=_effects(it.activated), passive=_passive(it),
        empowered=_effects(empower.effect if empower else ()),
        empower_influence=empower.pay.influence if empower else 0,
        empower_cards=empower.pay.cards if empower else 0,
        visitor=f"Some({_name(it.visitor)})" if it.visitor else "None", charge=it.charge,
        upkeep_cost=it.upkeep_cost, lift_cost=it.lift_cost,
    )  # fmt: skip


def _host(setup: Setup, villager: str) -> str:
    it, skill = traits_of(setup, villager), _effects(setup.villagers[villager].skill)
    return _struct("Host", target=it.target, tokens=it.tokens, skill=skill)


def _those(setup: Setup, holds: Callable[[VillagerTraits], bool]) -> int:
    return sum(holds(traits_of(setup, it)) << at for at, it in enumerate(VILLAGERS))


def _start(setup: Setup, seat: Seat) -> str:
    start = setup.scenario.start.player(seat)
    deck = Counter(setup.decks[seat].spread()) - Counter(start.in_play)
    return _struct(
        "Start", influence=start.influence, hand=start.hand,
        deck="&" + _list(map(CARD_IDS.index, deck.elements())),
        in_play="&" + _list(map(CARD_IDS.index, start.in_play)),
    )  # fmt: skip


def _setup(setup: Setup) -> str:
    scenario, view = setup.scenario, new_game(setup, 0).view("onlooker")
    traces = [
        _struct("Trace", spent=it.spent, **{name: float(getattr(it, name)) for name in _TRACE})
        for it in tallies(view)[0].traces.values()
    ]
    return _struct(
        "Setup", evidence_cost=scenario.evidence_to_exonerate, raid_cost=scenario.clues_to_raid,
        favors_needed=scenario.favors_for_ritual, turn=view.turn, evidence=view.evidence,
        clues_everywhere=scenario.eliminate_needs_clues_everywhere,
        hosts=_list(_host(setup, it) for it in VILLAGERS), traces=_list(traces),
        tokens=[[it.tokens(token) for it in view.villagers.values()] for token in TOKENS],
        starts=_list(_start(setup, seat) for seat in SEATS),
        feeders=[_those(setup, lambda it, at=at: it.target == at) for at in range(len(COLOURS))],
        rich=_those(setup, lambda it: it.tokens > 1),
        **{it: _those(setup, attrgetter(it)) for it in _SKILLS},
    )  # fmt: skip


def as_rust(units: int, readers: int) -> str:
    ends = [scale[-1] for scales in SCALES.values() for scale in scales]
    return (
        f"pub const UNITS: usize = {units};\n"
        f"pub const READERS: usize = {readers};\n"
        f"pub const SCALE_ENDS: [u8; {len(ends)}] = {ends};\n"
        f"pub static CARDS: [Face; {len(CARD_IDS)}] = {_list(map(_face, CARD_IDS))};\n"
        f"pub static SETUPS: [Setup; {len(setups())}] = {_list(map(_setup, setups()))};\n"
    )
