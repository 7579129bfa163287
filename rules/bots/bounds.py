"""The most that the mover's pawns and cards could give in the rest of a turn."""

from rules.base.terms import MOST_EXTRA_PAWNS, MOST_PLAYS_IN_TURN, OWN_TOKEN, ROWS, SIDE_OF
from rules.bots.yields import RATES, UNBOUNDED, Means, most_of
from rules.content.cards import Card
from rules.content.effects import Occasion
from rules.content.twists import Custom
from rules.core.state import State


class Bounds:
    """Upper bounds, remembered for the length of one search."""

    def __init__(self) -> None:
        self._of_card: dict[tuple[str, Means], int] = {}
        self._of_many: dict[tuple[tuple[str, ...], Means], int] = {}
        self._of_visit: dict[Means, int] = {}

    def of_card(self, state: State, card: str, means: Means) -> int:
        if (card, means) not in self._of_card:
            self._of_card[card, means] = _of_card(state.setup.cards[card], means)
        return self._of_card[card, means]

    def of_cards(self, state: State, means: Means) -> int:
        """If every card that can work in the mover's turn did."""
        mover = state.player(state.mover)
        cards = [*mover.hand, *mover.aside, *mover.looking]
        upkeep = 0
        for row in ROWS:
            for held in state.rows[row]:
                own = SIDE_OF[row] == state.mover and not held.used
                if own or state.setup.cards[held.card].whenever:
                    cards.append(held.card)
                if held.due or (own and not state.between_actions):  # it may have begun
                    upkeep += most_of(means, state.setup.cards[held.card].upkeep, state.mover)
        for villager, card in state.investigations.items():
            visited = state.pawn_on.get(villager) == state.mover
            if state.setup.cards[card].visitor == state.mover and not visited:
                cards.append(card)
        usable = tuple(cards)
        most = upkeep + self._of_all(state, usable, means)
        for it in state.lasting:
            most += most_of(means, (it.effect,), it.owner)
        if twists := state.setup.scenario.twists:
            most += sum([self._of_custom(state, usable, it, means) for it in twists.customs])
        return most + self._of_recovering(state, usable, means)

    def _of_custom(
        self, state: State, usable: tuple[str, ...], custom: Custom, means: Means
    ) -> int:
        most = 0 if state.between_actions else most_of(means, custom.upkeep, custom.side)
        if whenever := custom.whenever:
            times = sum([self._times(state, usable, occasion) for occasion in whenever.after])
            most += times * most_of(means, whenever.effect, custom.side)
        return most

    def _times(self, state: State, usable: tuple[str, ...], occasion: Occasion) -> int:
        """How often it could yet come about in this turn."""
        hers = occasion in ("witch-visit", "witch-play", "consume", "favor")
        if hers == (state.mover == "witch"):
            return RATES[occasion].most
        can_favor = self._of_all(state, usable, "favors") or self.of_visit(state, "favors")
        return RATES[occasion].most if occasion == "favor" and can_favor else 0

    def _of_all(self, state: State, cards: tuple[str, ...], means: Means) -> int:
        if (most := self._of_many.get((cards, means))) is None:
            most = sum([self.of_card(state, card, means) for card in cards])
            self._of_many[cards, means] = most
        return most

    def _of_recovering(self, state: State, cards: tuple[str, ...], means: Means) -> int:
        """Each recovery may be of the best card, and two may bring each other back."""
        by_skills = self.of_visit(state, "recoveries")
        if not (by_skills or self._of_all(state, cards, "recoveries")):
            return 0
        cards += state.player(state.mover).discard
        once = not by_skills and self._of_all(state, cards, "recoveries") == 1
        best = max([self.of_card(state, card, means) for card in cards], default=0)
        return best if once else best * MOST_PLAYS_IN_TURN

    def pawns(self, state: State) -> int:
        """Those in hand, and those that could yet be gained."""
        pawns, room = state.pawns + state.familiar_pawn, MOST_EXTRA_PAWNS - state.extra_pawns
        if self.of_visit(state, "pawns"):
            return pawns + room
        return pawns + min(room, self.of_cards(state, "pawns"))

    def of_visit(self, state: State, means: Means) -> int:
        if means not in self._of_visit:
            own = means == OWN_TOKEN[state.mover]
            uses = 2 if state.mover == "witch" else 1
            self._of_visit[means] = (means == "evidence") + max(
                host.tokens * own + uses * most_of(means, host.skill, state.mover)
                for host in state.setup.villagers.values()
            )
        return self._of_visit[means]

    def of_everything(self, state: State, means: Means) -> int:
        return self.of_cards(state, means) + self.pawns(state) * self.of_visit(state, means)

    def hold(self, state: State) -> bool:
        """They do not where an effect could give anything."""
        return self.of_cards(state, "leeway") + self.of_visit(state, "leeway") < UNBOUNDED


def _of_card(card: Card, means: Means) -> int:
    """Less its upkeep effect, which counts only while it is due."""
    most = most_of(means, card.all_effects, card.side) - most_of(means, card.upkeep, card.side)
    if card.whenever:
        most *= sum([RATES[it].most if it in RATES else UNBOUNDED for it in card.whenever.after])
    if card.standing and means == "cheaper-raids":
        most += max(0, -card.standing.raid_clues)
    if card.standing and means == "leeway":
        most += card.standing.own_costs < 0
    return most
