"""From a position to a table in play, and back to a position."""

from typing import Any

from rules.base.chance import SEEDS
from rules.base.terms import PAWNS, VILLAGERS, seat_of_turn
from rules.content.setup import Setup
from rules.core import engine
from rules.core.events import Log
from rules.core.handbook import handbook_of
from rules.core.in_force import InPlay, Lasting, Rows
from rules.core.position import PlayerEntry, Position
from rules.core.state import SeatState, State
from rules.core.steps.action import ChooseAction
from rules.core.survivors import survivors_of


def state_at(position: Position, setup: Setup) -> State:
    """The table of a position that has no faults, waiting for the next action."""
    hunter, witch, mover = position.hunter, position.witch, seat_of_turn(position.turn)
    village = {villager: position.villager(villager) for villager in VILLAGERS}
    named = {position.witch_is, *hunter.cleared, *position.suspects}
    has_familiar = mover == "witch" and position.turn > 1
    rows: Rows = {
        "location": tuple(InPlay(entry.card, used=entry.used) for entry in hunter.locations),
        "ally": tuple(map(InPlay, hunter.allies)),
        "brew": tuple(InPlay(entry.card, entry.secrets) for entry in witch.brews),
        "familiar": tuple(map(InPlay, witch.familiars)),
        "enchantment": tuple(map(InPlay, witch.enchantments)),
    }
    lasting = tuple(Lasting(it.owner, it.card, it.villager, it.effect) for it in position.lasting)
    living = tuple(villager for villager, entry in village.items() if not entry.dead)
    handbook = handbook_of(setup)
    state = State(
        setup=setup,
        seed=position.seed % SEEDS,
        turn=position.turn,
        mover=mover,
        pawns=PAWNS[mover] if position.pawns is None else position.pawns,
        familiar_pawn=has_familiar and position.familiar_pawn is not False,
        ritual_barred=position.ritual_barred,
        witch_is=position.witch_is,
        suspects=(*position.suspects, *(each for each in VILLAGERS if each not in named)),
        cleared=hunter.cleared,
        evidence=hunter.evidence,
        living=living,
        investigations={at: it.investigation for at, it in village.items() if it.investigation},
        rows=rows,
        log=Log(),
        winner=None,
        ending=None,
        choices=(),
        clues={villager: entry.clues for villager, entry in village.items()},
        secrets={villager: entry.secrets for villager, entry in village.items()},
        favors={villager: entry.favors for villager, entry in village.items()},
        pawn_on={villager: entry.pawn for villager, entry in village.items() if entry.pawn},
        witch=_player(witch),
        hunter=_player(hunter),
        steps=[ChooseAction()],
        events=[],
        extra_pawns=position.extra_pawns,
        lasting=lasting,
        handbook=handbook,
        in_force=handbook.in_force(rows, lasting),
        survivors=survivors_of(living),
        consumable=handbook.consumable(rows["brew"]),
    )
    engine.advance(state)
    return state


def _player(entry: PlayerEntry) -> SeatState:
    return SeatState(
        entry.influence, tuple(sorted(entry.hand)), entry.deck, tuple(sorted(entry.discard))
    )


def position_of(state: State) -> dict[str, Any]:
    rows = state.rows
    lasting = [it._asdict() | {"effect": it.effect.model_dump(mode="json")} for it in state.lasting]
    rare = {"extra_pawns": state.extra_pawns, "lasting": lasting}
    return {
        "scenario": state.setup.scenario_id,
        "house_rules": list(state.setup.house_rules),
        "seed": state.seed,
        "turn": state.turn,
        "pawns": state.pawns,
        "familiar_pawn": state.familiar_pawn,
        "ritual_barred": state.ritual_barred,
        "witch_is": state.witch_is,
        "suspects": list(state.suspects),
        "villagers": {
            villager: {
                "clues": state.clues[villager],
                "secrets": state.secrets[villager],
                "favors": state.favors[villager],
                "dead": villager not in state.living,
                "pawn": state.pawn_on.get(villager),
                "investigation": state.investigations.get(villager),
            }
            for villager in VILLAGERS
        },
        "hunter": {
            **_piles(state.hunter),
            "evidence": state.evidence,
            "cleared": list(state.cleared),
            "locations": [{"card": held.card, "used": held.used} for held in rows["location"]],
            "allies": [held.card for held in rows["ally"]],
        },
        "witch": {
            **_piles(state.witch),
            "brews": [{"card": held.card, "secrets": held.secrets} for held in rows["brew"]],
            "familiars": [held.card for held in rows["familiar"]],
            "enchantments": [held.card for held in rows["enchantment"]],
        },
        **{key: value for key, value in rare.items() if value},
    }


def _piles(player: SeatState) -> dict[str, Any]:
    # A position has no place for a card in transit, and must not lose it.
    return {
        "influence": player.influence,
        "hand": list(player.hand),
        "deck": [*player.looking, *player.deck],
        "discard": sorted(player.discard + player.aside),
    }
