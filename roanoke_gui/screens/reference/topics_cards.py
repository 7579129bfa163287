"""The reference's pages on cards and their types."""

from typing import Final

from roanoke_gui.screens.reference.figures import Arrow, Back, Dial, Example, Heap, Portrait
from roanoke_gui.screens.reference.topic import Topic
from roanoke_gui.table.tooltips.wording import If, house_rule
from rules.base.language import N_

CARDS: Final = {
    "playing": Topic(
        "card",
        N_("Playing a card"),
        (
            Dial("hunter", 5, caption=N_("Pay its cost")),
            Arrow(),
            Example("location", caption=N_("The cost is in the corner")),
        ),
        (
            N_(
                "Play a card with a pawn, or when a skill or another card lets you. Pay its cost "
                "in influence. Skills and cards can change a cost, but not to less than 0."
            ),
            N_(
                "Locations, allies, brews, familiars and enchantments stay in play, each type in a "
                "row of 3 slots. To play into a full row, first discard one of its cards."
            ),
            N_("You may play a card even if it would do nothing."),
        ),
    ),
    "one-off": Topic(
        "charm",
        N_("Events and charms"),
        (
            Example("event", caption=N_("The hunter’s event")),
            Example("charm", caption=N_("The witch’s charm")),
        ),
        (N_("An event or a charm happens once, when you play it, and is then discarded."),),
    ),
    "location": Topic(
        "location",
        N_("Locations"),
        (
            Heap(("pawn-hunter",), caption=N_("One pawn")),
            Arrow(),
            Example("location", caption=N_("Once a turn")),
        ),
        (
            N_("A location gives the hunter a new action: put a pawn on it, and do what it says."),
            N_(
                "The pawn stays until his next upkeep, so each location works once a turn. A new "
                "one can be used at once, even if it replaces one that was used."
            ),
        ),
    ),
    "ally": Topic(
        "ally",
        N_("Allies"),
        (
            Example("ally", lambda card: card.upkeep, caption=N_("Works in upkeep")),
            Example("ally", lambda card: not card.upkeep, caption=N_("Works all the time")),
        ),
        (
            N_("An ally works for the hunter with no pawn, in his upkeep or all the time."),
            N_(
                "In each upkeep, after using his allies, he pays each the influence on its red "
                "badge. One that he does not pay is dismissed to the discard pile."
            ),
        ),
    ),
    "investigation": Topic(
        "investigation",
        N_("Investigations"),
        (
            Example(
                "investigation",
                lambda card: card.visitor == "hunter",
                caption=N_("When the hunter visits"),
            ),
            Portrait("green-1"),
            Example(
                "investigation",
                lambda card: card.visitor == "witch",
                caption=N_("When the witch visits"),
            ),
        ),
        (
            N_(
                "The hunter lays an investigation beside a living villager. Its badge shows whose "
                "visit sets it off. It works at the start of every such visit, and stays."
            ),
            N_("The hunter may skip one on his side. The witch cannot refuse one on hers."),
            N_(
                "A villager holds only one. Only when every living villager has one may a new one "
                "replace an old one."
            ),
        ),
    ),
    "brew": Topic(
        "brew",
        N_("Brews"),
        (
            Heap(("secret",), 2, caption=N_("Charge it with secrets")),
            Arrow(),
            Example("brew", lambda card: card.charge == 2, caption=N_("Consume it with no pawn")),
        ),
        (
            N_(
                "A brew comes into play empty. When the witch visits, she may put her new secrets "
                "on it. It is charged once it holds the number on its badge."
            ),
            N_(
                "She may consume a charged brew with no pawn, at any time in her own turn, even in "
                "the middle of a visit, but not while a card or a skill is being carried out."
            ),
            N_("Its secrets go back to the supply, its effect happens, and it is discarded."),
        ),
    ),
    "familiar": Topic(
        "familiar",
        N_("Familiars"),
        (
            Heap(("pawn-familiar",), caption=N_("The familiar pawn acts")),
            Arrow(),
            Example("familiar", caption=N_("Then one familiar may")),
        ),
        (
            N_("The familiar pawn can do all that the witch’s other pawns can."),
            If(
                house_rule("familiar-only-on-visits"),
                N_("By a house rule, one of her familiars may act only after that pawn’s visit."),
                N_("After that pawn’s action, one of her familiars may act."),
            ),
            N_(
                "Use its first effect for free, or empower it: pay the price on its red badge for "
                "the second effect instead."
            ),
            N_("To a familiar, “this villager” is the one just visited, if there was a visit."),
        ),
    ),
    "enchantment": Topic(
        "enchantment",
        N_("Enchantments and lifting"),
        (
            Example("enchantment", lambda card: card.upkeep, caption=N_("Works in upkeep")),
            Example("enchantment", lambda card: card.standing, caption=N_("Works all the time")),
            Example(
                "enchantment", lambda card: card.activated, caption=N_("Works once, by a pawn")
            ),
        ),
        (
            N_(
                "The witch’s three enchantment slots fill in order, and add 0, 1 and 2 to a card’s "
                "cost. When a card leaves, the others close up."
            ),
            N_("One that says “Activate” takes a pawn, happens once and is discarded."),
            N_(
                "The hunter may lift an enchantment, for one pawn and the influence on its blue "
                "badge. It is discarded."
            ),
        ),
    ),
    "decks": Topic(
        "card",
        N_("Building a deck"),
        (
            *(
                Example(kind, caption=N_("At least 10"))
                for kind in ("charm", "brew", "familiar", "enchantment")
            ),
            Arrow(),
            Back("witch", caption=N_("Exactly 50")),
        ),
        (
            N_(
                "A deck of your own has exactly 50 cards of one side, at most 2 of a name, and at "
                "least 10 of each of that side’s four types."
            ),
            N_("Build it under Decks in the title menu, and pick it when you start a new game."),
            N_("Your opponent never sees its list."),
        ),
    ),
}
