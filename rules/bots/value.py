"""A seat's chance of winning, as self-play has taught it."""

from functools import cache
from typing import Final

from rules.base.terms import Seat
from rules.bots.determinize import pawns_left
from rules.bots.features import counters
from rules.bots.features.cards import card_amounts, places_in_hand, places_in_play
from rules.bots.features.village import Suspects, Terms, Village
from rules.bots.network import Hidden
from rules.bots.suspicion import Odds
from rules.bots.weights import CARDS, Weights
from rules.content.setup import Setup
from rules.core.blind import UNSEEN
from rules.core.state import State

_REMEMBERED: Final = 4096
_AS_THE_WITCH: Final = ("ritual", "hunt", "suspicion")
_AS_THE_RIVAL: Final = tuple(f"rival {group}" for group in _AS_THE_WITCH)


class Value:
    """One seat's learned value for one setup. It remembers what it has worked out of the cards."""

    def __init__(self, setup: Setup, seat: Seat, weights: Weights) -> None:
        self.reader = weights.reader
        self._setup = setup
        self._seat = seat
        self._network = weights.values[seat]
        self._terms = Terms(setup, seat)
        self._card = cache(self._of_card)
        self._hands: dict[tuple[tuple[str, ...], int], Hidden] = {}
        self._in_play: dict[tuple[object, ...], Hidden] = {}
        self._villages: dict[tuple[object, ...], list[Hidden]] = {}

    def chance(self, state: State, suspects: Suspects, witches: Odds) -> float:
        """The mean over who the witch might be, by `witches`, given whom the hunter suspects."""
        network, short = self._network, counters.evidence_short(state)
        raid_cost = state.in_force.clues_to_raid
        shared = self._of_cards_in_play(state) + self._of_hand(state)
        shared += network.of_counts("progress", counters.progress(state, short, raid_cost))
        shared += network.of_counts("means", counters.means(state))
        # Many plans differ only in their cards, or in the order of their actions.
        key = (
            *state.clues.values(), *state.secrets.values(), *state.favors.values(), *witches,
            frozenset(state.pawn_on.items()), *state.investigations.items(), state.living,
            pawns_left(state), len(state.cleared), short, raid_cost, suspects.key,
        )  # fmt: skip
        if (by_witch := self._villages.get(key)) is None:
            if len(self._villages) > _REMEMBERED:
                self._villages.clear()
            village = Village(state, self._terms, suspects, raid_cost)
            by_witch = self._villages[key] = self._of_village(village, short, suspects, witches)
        total = 0.0
        for share, hidden in zip(witches.values(), by_witch, strict=True):
            total += share * network.chance(shared + hidden)
        return total

    def _of_village(
        self, village: Village, evidence_short: int, suspects: Suspects, witches: Odds
    ) -> list[Hidden]:
        """For each of the `witches`."""
        of_counts = self._network.of_counts
        shared = of_counts("sums", village.sums) + of_counts("by odds", village.by_odds)
        shared += of_counts("outlook", village.outlook(evidence_short))
        standings = {it: village.standing(it) for it in {*witches, *suspects.ranked[:2]}}
        beside: dict[str | None, Hidden] = {None: shared}
        found = []
        for villager in witches:
            if (rival := suspects.rival_of(villager)) not in beside and rival:
                beside[rival] = shared + sum(map(of_counts, _AS_THE_RIVAL, standings[rival]))
            found.append(beside[rival] + sum(map(of_counts, _AS_THE_WITCH, standings[villager])))
        return found

    def _of_card(self, card: str, place: int) -> Hidden:
        face = None if card == UNSEEN else self._setup.cards[card]
        return self._network.of_amounts(CARDS, card_amounts(face, place))

    def _of_hand(self, state: State) -> Hidden:
        player = state.player(self._seat)
        key = player.hand, max(0, player.influence - state.in_force.cost_change[self._seat])
        if (hidden := self._hands.get(key)) is None:
            if len(self._hands) > _REMEMBERED:
                self._hands.clear()
            hidden = self._hands[key] = sum([self._card(*it) for it in places_in_hand(state, *key)])
        return hidden

    def _of_cards_in_play(self, state: State) -> Hidden:
        hunting = self._seat == "hunter" and state.pawns > 0
        key = hunting, *state.rows.values(), *state.investigations.values()
        if (found := self._in_play.get(key)) is None:
            if len(self._in_play) > _REMEMBERED:
                self._in_play.clear()
            found = sum([self._card(*it) for it in places_in_play(state, hunting)])
            self._in_play[key] = found
        return found
