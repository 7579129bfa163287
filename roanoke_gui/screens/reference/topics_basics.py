"""The reference's pages on the table and the turn."""

from typing import Final

from roanoke_gui.screens.reference.figures import (
    Arrow,
    Back,
    Dial,
    Example,
    Heap,
    Portrait,
    Receiver,
)
from roanoke_gui.screens.reference.topic import Topic
from roanoke_gui.table.tooltips.wording import If, house_rule
from rules.base.language import N_, _
from rules.content.setup import Setup
from rules.text.variations import differences, scenario_name, scenario_summary


def _this_game(setup: Setup) -> list[str]:
    name, summary = scenario_name(setup.scenario), scenario_summary(setup.scenario)
    heading = _("The scenario is “{name}”. {summary}").format(name=name, summary=summary)
    return [heading, *(differences(setup) or [_("There are no house rules, and no head start.")])]


BASICS: Final = {
    "goals": Topic(
        "star",
        N_("How to win"),
        (),
        (
            N_(
                "One of the nine villagers is the witch, and only her player knows which. She "
                "gathers favors on that villager, and on others to hide it. The hunter reads the "
                "table and tries to find her first."
            ),
            N_("The game ends at once when either side wins. There is no score."),
        ),
    ),
    "this-game": Topic(
        "star",
        N_("Scenario and house rules"),
        (
            Heap(("favor",), lambda it: it.favors_for_ritual, caption=N_("For the ritual")),
            Heap(("evidence",), lambda it: it.evidence_to_exonerate, caption=N_("To exonerate")),
            Heap(("clue",), lambda it: it.clues_to_raid, caption=N_("To raid")),
        ),
        (),
        _this_game,
    ),
    "turn": Topic(
        "upkeep",
        N_("A turn"),
        (
            Heap(("pawn-witch", "pawn-witch", "pawn-familiar"), caption=N_("The witch’s pawns")),
            Heap(("pawn-hunter",), 3, caption=N_("The hunter’s pawns")),
            Arrow(),
            Portrait("blue-3", pawn="hunter", caption=N_("One pawn, one action")),
        ),
        (
            N_(
                "A turn is upkeep, then actions. Place your pawns one at a time, and finish each "
                "action before the next. When none can be placed, end your turn."
            ),
            N_(
                "Either side may visit a villager, to place tokens and use a skill. Either may "
                "also gain 2 influence, draw a card, play a card, or ready a blocked villager."
            ),
            N_("The hunter may also raid, eliminate, exonerate, lift, or use a location."),
            N_("The witch may also hold the ritual, consume a brew, or activate an enchantment."),
            If(
                lambda setup: setup.scenario.start.turn == 1,
                N_(
                    "The witch begins. On turn 1 she has no familiar pawn, and her two pawns must "
                    "visit villagers of one colour."
                ),
            ),
        ),
    ),
    "upkeep": Topic(
        "upkeep",
        N_("Upkeep and the hand limit"),
        (
            Heap(("pawn-hunter",), 3, caption=N_("Pawns come home")),
            Arrow(),
            Example("enchantment", lambda card: card.upkeep, caption=N_("Use upkeep effects")),
            Arrow(),
            Example("ally", caption=N_("Pay each ally")),
        ),
        (
            N_("Your turn opens with upkeep. First, all your pawns come home."),
            If(
                lambda setup: "hand-limit-last" not in setup.house_rules,
                N_("Next, if you hold more than 7 cards, discard down to 7."),
            ),
            N_(
                "Then use the upkeep effects of your cards in play, each at most once, in any "
                "order. A card that has only just come into play waits for your next upkeep."
            ),
            N_("The hunter then pays each ally its upkeep, or dismisses it."),
            If(
                house_rule("hand-limit-last"),
                N_("Last, by a house rule: if you hold more than 7 cards, discard down to 7."),
            ),
        ),
    ),
    "villagers": Topic(
        "green",
        N_("Villagers and their skills"),
        (
            Portrait("green-1", pawn="witch", caption=N_("Visited, and now blocked")),
            Arrow(),
            Receiver("green-1", "witch", caption=N_("The badge sends tokens here")),
            Portrait("blue-1", dead=True, caption=N_("Dead")),
        ),
        (
            N_(
                "A villager is ready while alive and free of pawns. A pawn stays until its "
                "owner’s next upkeep, so it blocks that villager for the opponent’s whole turn."
            ),
            N_(
                "The badge in the corner shows how many tokens a visit places, and on which "
                "colour. Under the name is the skill, which the visitor may use."
            ),
            N_("A dead villager is out of the game: no rule or card counts or targets one."),
        ),
    ),
    "basic-actions": Topic(
        "influence",
        N_("Gaining and drawing"),
        (
            Dial("witch", 2),
            Arrow(),
            Dial("witch", 4, caption=N_("Gain 2 influence")),
            Back("witch", caption=N_("Draw 1 card")),
        ),
        (
            N_(
                "For one pawn, gain 2 influence, draw 1 card or play 1 card. The spaces on your "
                "board take any number of pawns."
            ),
            N_("Influence pays for cards. It has no upper limit, and never falls below 0."),
            N_("When you need a card and your deck is empty, your discards become a new deck."),
            N_("To look at cards, take them from the top of your deck. Discard those not kept."),
        ),
    ),
    "ready": Topic(
        "pawn-witch",
        N_("Readying a villager"),
        (
            Portrait("red-3", clues=2, pawn="witch", caption=N_("Blocked")),
            Arrow(),
            Portrait("red-3", clues=1, caption=N_("Ready, for one token")),
        ),
        (
            N_(
                "For one pawn, send an opposing pawn home from a villager. Pay by discarding one "
                "of your own tokens there: a clue for the hunter, a secret for the witch."
            ),
            N_("Your pawn goes to your board, so you need another to act on that villager."),
        ),
    ),
    "tokens": Topic(
        "clue",
        N_("Tokens and the supply"),
        (
            Heap(("clue",), caption=N_("30 clues")),
            Heap(("evidence",), caption=N_("9 evidence")),
            Heap(("secret",), caption=N_("30 secrets")),
            Heap(("favor",), caption=N_("20 favors")),
        ),
        (
            N_(
                "Tokens come from the supply, and go back to it when spent or removed. They can be "
                "put on any living villager, ready or not."
            ),
            N_(
                "Place, move or remove them one at a time. You may skip the rest of a benefit, "
                "but never a cost."
            ),
            If(
                house_rule("no-moving-tokens"),
                N_("By a house rule, nothing is placed while the supply is empty."),
                N_(
                    "If the supply runs out in your turn, you may take one of your own tokens back "
                    "from the table and place it anew."
                ),
            ),
            N_("With no evidence in the supply, none is gained."),
        ),
    ),
    "hidden": Topic(
        "lock",
        N_("What is hidden"),
        (
            Back("witch", caption=N_("The witch’s cards")),
            Back("suspect", caption=N_("The suspect cards")),
            Back("hunter", caption=N_("The hunter’s cards")),
        ),
        (
            N_(
                "Your opponent never sees your hand, the cards that you look at, who the witch is "
                "or which suspects the hunter has cleared. Nobody sees the order of a deck."
            ),
            N_("All else is open, discard piles and the size of each hand included."),
            N_(
                "Only the player whose turn it is decides anything, so the screen changes hands "
                "once a turn, behind the curtain."
            ),
        ),
    ),
}
