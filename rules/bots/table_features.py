"""The open counts on the table, as the learned value sees them. Each is scaled to about 1."""

from functools import lru_cache
from math import sqrt
from typing import Final

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    COLOURS,
    FAVORS_TO_REPEAT_SKILL,
    HAND_LIMIT,
    OPPONENT,
    PAWNS,
    SECRETS_PER_FAVOR,
    SUSPECTS_TO_WIN,
    VILLAGERS,
)
from rules.bots.network import Inputs
from rules.bots.suspicion import Odds
from rules.bots.twists import mistakes
from rules.content.setup import Setup
from rules.core.blind import NOBODY
from rules.core.state import State
from rules.core.steps.hunting import clues_to_raid

# The counts that `if_witch` reads of one villager. The same ones recur, and its work is saved.
Standing = tuple[int, ...]

_FINENESS: Final = 400  # the steps in which a standing gives odds
_COLOUR: Final[dict[str, int]] = {it: COLOURS.index(COLOUR_OF[it]) for it in VILLAGERS}


def _ramp(value: float, full: float) -> float:
    """From 0 at nothing to 1 at `full`, and level beyond both."""
    return 0.0 if value <= 0 else 1.0 if value >= full else value / full


@lru_cache(maxsize=4096)
def _best_visits(wanted: tuple[int, ...], feeders: tuple[tuple[int, int], ...], visits: int) -> int:
    """How many of the tokens wanted on each colour so many visits can bring."""
    left, brought = list(wanted), []
    for colour, tokens in feeders:
        brought.append(min(left[colour], tokens))
        left[colour] -= brought[-1]
    return sum(sorted(brought, reverse=True)[:visits])


class Terms:
    """What a setup fixes, as plain numbers."""

    def __init__(self, setup: Setup) -> None:
        self.evidence_cost: int = setup.scenario.evidence_to_exonerate
        self.favors_needed: int = setup.scenario.favors_for_ritual
        self.clues_everywhere: bool = setup.scenario.eliminate_needs_clues_everywhere
        self.tokens: dict[str, int] = {at: it.tokens for at, it in setup.villagers.items()}
        self.target: dict[str, int] = {
            at: COLOURS.index(it.target) for at, it in setup.villagers.items()
        }
        self.by_tokens: list[str] = sorted(VILLAGERS, key=lambda it: -setup.villagers[it].tokens)


def counters(state: State, terms: Terms) -> Inputs:
    """Pawns, evidence, influence and time. The first input is the constant."""
    cost, pawns = terms.evidence_cost, state.pawns + state.familiar_pawn
    # A suspect that he has drawn only in thought has told him nothing yet.
    unread = state.cleared.count(NOBODY) if state.mover == "hunter" else 0
    drawn, evidence = len(state.cleared) - unread, state.evidence + unread * cost
    short = (SUSPECTS_TO_WIN - drawn) * cost - evidence
    deaths = mistakes(state)
    own, opponent = state.player(state.mover), state.player(OPPONENT[state.mover])
    return (
        1.0, _ramp(pawns, 1), _ramp(pawns - 1, 1), _ramp(pawns - 2, 1),
        2 - 2 * _ramp(short, SUSPECTS_TO_WIN * cost), 2 - 2 * _ramp(short, 24),
        1 - _ramp(short, 9), 1 - _ramp(short - 2, 3), 1 - _ramp(short, 3),
        drawn / 4, _ramp(evidence, cost), _ramp(deaths, 1), _ramp(deaths - 1, 1),
        _ramp(state.turn, 10), _ramp(state.turn, 40),
        1 - _ramp(cost - 1, 2), _ramp(terms.favors_needed - 1, 4) * 4 - 2,
        _ramp(own.influence, 3), _ramp(own.influence, 7), _ramp(own.influence, 20),
        _ramp(opponent.influence, 3), _ramp(opponent.influence, 10),
        _ramp(len(opponent.hand), 3), _ramp(len(opponent.hand), HAND_LIMIT),
    )  # fmt: skip


class Village:
    """The tokens and pawns, given the hunter's odds as the mover knows them."""

    def __init__(self, state: State, terms: Terms, odds: Odds) -> None:
        self._state = state
        self._terms = terms
        self._odds = odds
        self._raid_cost = clues_to_raid(state)
        self._top = max(odds.values())
        self._clues = [0] * len(COLOURS)
        self._bare = [0] * len(COLOURS)  # villagers that a kill still needs a clue on
        his, hers = [], []  # whom each could visit, as a colour and its tokens, most first
        for villager in terms.by_tokens:
            if villager in state.living:
                self._clues[_COLOUR[villager]] += state.clues[villager]
                if terms.clues_everywhere and not state.clues[villager]:
                    self._bare[_COLOUR[villager]] += 1
                pawn, feeder = (
                    state.pawn_on.get(villager),
                    (terms.target[villager], terms.tokens[villager]),
                )
                if pawn is None or pawn == "hunter":
                    his.append(feeder)
                if pawn != "hunter" or state.mover == "witch":
                    hers.append(feeder)
        self._his_feeders, self._her_feeders = tuple(his), tuple(hers)

    def _feed(self, feeders: tuple[tuple[int, int], ...], villager: str, visits: int) -> int:
        total, wanted = 0, _COLOUR[villager]
        for colour, tokens in feeders:
            if colour == wanted and visits:
                total, visits = total + tokens, visits - 1
        return total

    def _covered(self, villager: str) -> int:
        """1 if he would have to ready it first."""
        return int(self._state.pawn_on.get(villager, "hunter") != "hunter")

    def _short_of_a_kill(self, villager: str) -> int:
        """In clues, after the best visits that a whole turn of his has pawns to spare for."""
        clues, covered = self._state.clues[villager], self._covered(villager)
        wanted = self._bare.copy()
        counted = self._terms.clues_everywhere and not clues
        wanted[_COLOUR[villager]] += max(0, CLUES_TO_ELIMINATE + covered - clues) - counted
        visits = PAWNS["hunter"] - 1 - covered
        return sum(wanted) - _best_visits(tuple(wanted), self._his_feeders, visits)

    def overall(self) -> Inputs:
        state, terms, hunting = self._state, self._terms, self._state.mover == "hunter"
        ones = twos = sources = spare = open_sources = rich_sources = clues_in_all = 0
        secrets_in_all = favors_in_all = ripe = doubled = finished = blocked = sat_on_source = 0
        certainty = progress = nearly = ready = aim = starved = watched = his_visits = 0.0
        her_visits = 0.0
        for villager in state.living:
            clues, secrets = state.clues[villager], state.secrets[villager]
            favors, odds = state.favors[villager], self._odds[villager]
            tokens, pawn = terms.tokens[villager], state.pawn_on.get(villager)
            movers_pawn = pawn is not None and (pawn == "hunter") == hunting
            clues_in_all += clues
            secrets_in_all += secrets
            favors_in_all += favors
            ones += int(clues == 1)
            twos += int(clues == 2)
            if clues >= CLUES_FOR_EVIDENCE:
                sources += 1
                spare += int(clues > CLUES_FOR_EVIDENCE)
                rich_sources += tokens - 1
                open_sources += int(pawn is None or (not hunting and not movers_pawn))
                sat_on_source += int(movers_pawn)
            ripe += int(secrets >= SECRETS_PER_FAVOR)
            doubled += int(favors >= FAVORS_TO_REPEAT_SKILL)
            finished += int(favors >= terms.favors_needed)
            certainty += odds * odds
            progress += odds * _ramp(favors + secrets / 4, terms.favors_needed)
            nearly += odds * int(favors == terms.favors_needed - 1)
            ready += odds * int(favors >= terms.favors_needed)
            aim += odds * odds * min(clues, CLUES_TO_ELIMINATE + 1)
            if movers_pawn:
                blocked += tokens
                starved += odds
            if villager in state.investigations:
                if state.setup.cards[state.investigations[villager]].visitor == "hunter":
                    his_visits += min(clues, CLUES_FOR_EVIDENCE) / 3 + tokens - 1
                else:
                    her_visits += tokens - 1
                    watched += odds
        bare = self._bare[0] + self._bare[1] + self._bare[2]
        raids = sum([min(clues, self._raid_cost + 1) for clues in self._clues])
        # Her pawns leave as her turn begins, so in his turn what counts is how many he has left.
        pawns = state.pawns + state.familiar_pawn
        return (
            ones / 4, twos / 2, _ramp(sources, 1), _ramp(sources - 1, 1), _ramp(sources - 2, 1),
            _ramp(sources - 3, 3), spare / 2,
            min(open_sources, 3) / 2, min(open_sources, pawns) / 2,
            min(rich_sources, 4) / 2, sat_on_source / 2, clues_in_all / 12, raids / 8,
            bare / 5, 1 - _ramp(bare, 3), _ramp(secrets_in_all, 30) * 3, favors_in_all / 4,
            ripe / 2, doubled / 2, finished / 1, blocked / 3, self._top * 2, certainty * 2,
            progress * 2, nearly * 2, ready * 2, aim, starved * 2,
            his_visits / 2, her_visits / 2, watched * 2,
        )  # fmt: skip

    def standing(self, villager: str) -> Standing:
        state, terms, odds = self._state, self._terms, self._odds[villager]
        clues, pawn = state.clues[villager], state.pawn_on.get(villager)
        sat_on = int(pawn == "hunter" and state.mover == "hunter")
        covered = self._covered(villager)
        lacking = self._raid_cost + covered - self._clues[_COLOUR[villager]]
        card = state.investigations.get(villager)
        return (
            int(odds * _FINENESS + 0.5), int(odds / (self._top or 1.0) * _FINENESS + 0.5),
            terms.favors_needed - state.favors[villager], state.secrets[villager], min(clues, 4),
            int(pawn == "hunter"), covered, sat_on,
            int(not state.pawns and not state.familiar_pawn),
            self._feed(self._her_feeders, villager, 2 - sat_on) - sat_on,
            self._feed(self._his_feeders, villager, PAWNS["hunter"] - 1 - covered),
            max(0, lacking, covered - clues), self._short_of_a_kill(villager),
            terms.tokens[villager],
            int(card is not None and state.setup.cards[card].visitor == "witch"),
        )  # fmt: skip


def ritual_is_open(standing: Standing) -> bool:
    """Whether the hunter, with no pawn left, has left her the ritual as this villager."""
    _odds, _lead, missing, secrets, _clues, _pawn, _covered, sat_on, over, her_feed = standing[:10]
    return missing <= 0 and over > 0 and (not sat_on or secrets + her_feed >= 0)


def if_witch(standing: Standing) -> Inputs:
    """How near her ritual is, and how near he is to stopping it, if she is this villager."""
    (
        fine_odds, fine_lead, missing, secrets, clues, his_pawn, covered, sat_on, over,
        her_feed, his_feed, for_a_raid, for_a_kill, tokens, watched,
    ) = standing  # fmt: skip
    odds, lead = fine_odds / _FINENESS, fine_lead / _FINENESS
    short = missing * SECRETS_PER_FAVOR - secrets
    near = 1 - _ramp(short - her_feed, 3)  # she can have all the favors after her next turn
    far = 1 - _ramp(short - her_feed, 8)
    done, ripe = float(missing <= 0), float(secrets >= SECRETS_PER_FAVOR)
    killable, first = 1 - _ramp(for_a_kill, 2), lead * lead * lead * lead
    return (
        odds * 2, sqrt(odds), lead, first,
        float(missing < 0), done, float(missing <= 1), float(missing <= 2), float(missing <= 3),
        _ramp(secrets, 1), _ramp(secrets, 3), _ramp(secrets - 3, 3), _ramp(secrets - 6, 3),
        ripe, 2 - 2 * _ramp(short + 3, 15), near, far,
        1 - _ramp(short - her_feed + 3, 3), _ramp(her_feed + 1, 4), far * odds * 2,
        float(his_pawn), float(covered), covered * _ramp(secrets + 1, 4),
        ripe * (1 - his_pawn - covered) * (1 - over),
        _ramp(clues, 1), _ramp(clues, 3), _ramp(clues - 3, 1), _ramp(for_a_raid, 4),
        near * _ramp(for_a_raid, 3), done * _ramp(for_a_raid - his_feed, 2), done * over,
        done * sat_on * float(secrets + her_feed < 0),
        killable, 1 - _ramp(for_a_kill, 6), killable * first, killable * odds * 2,
        _ramp(tokens - 1, 1), float(watched),
    )  # fmt: skip
