"""The most that the mover's pawns and cards could give in the rest of a turn."""

from rules.base.terms import OWN_TOKEN, ROWS, SIDE_OF
from rules.bots.yields import RATES, UNBOUNDED, Means, most_of
from rules.content.cards import Card
from rules.core.state import State


class Bounds:
    """Upper bounds, remembered for the length of one search."""

    def __init__(self) -> None:
        self._of_card: dict[tuple[str, Means], int] = {}
        self._of_visit: dict[Means, int] = {}

    def of_card(self, state: State, card: str, means: Means) -> int:
        if (card, means) not in self._of_card:
            self._of_card[card, means] = _of_card(state.setup.cards[card], means)
        return self._of_card[card, means]

    def of_cards(self, state: State, means: Means) -> int:
        """If every card that can work in the mover's turn did."""
        mover = state.player(state.mover)
        cards = [*mover.hand, *mover.aside, *mover.looking]
        for row in ROWS:
            for held in state.rows[row]:
                own = SIDE_OF[row] == state.mover and not held.used
                if own or state.setup.cards[held.card].whenever:
                    cards.append(held.card)
        for villager, card in state.investigations.items():
            visited = state.pawn_on.get(villager) == state.mover
            if state.setup.cards[card].visitor == state.mover and not visited:
                cards.append(card)
        return sum([self.of_card(state, card, means) for card in cards])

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
        pawns = state.pawns + state.familiar_pawn
        return self.of_cards(state, means) + pawns * self.of_visit(state, means)

    def hold(self, state: State) -> bool:
        """They do not where an effect could give anything, even another pawn."""
        return self.of_cards(state, "leeway") + self.of_visit(state, "leeway") < UNBOUNDED


def _of_card(card: Card, means: Means) -> int:
    most = most_of(means, card.all_effects, card.side)
    if card.whenever:
        most *= sum([RATES[it].most if it in RATES else UNBOUNDED for it in card.whenever.after])
    if card.standing and means == "cheaper-raids":
        most += max(0, -card.standing.raid_clues)
    if card.standing and means == "leeway":
        most += card.standing.own_costs < 0
    return most
