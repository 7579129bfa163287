"""The reference's pages on what only the witch, or only the hunter, can do."""

from typing import Final

from roanoke_gui.screens.reference.figures import Arrow, Back, Heap, Portrait, Receiver
from roanoke_gui.screens.reference.topic import Topic
from roanoke_gui.table.tooltips.wording import If, house_rule, needs_clues_everywhere
from rules.base.language import N_

WITCH: Final = {
    "witch-visit": Topic(
        "witch",
        N_("The witch’s visit"),
        (
            Portrait("blue-2", secrets=3, caption=N_("Three secrets here")),
            Arrow(),
            Portrait("blue-2", favors=1, pawn="witch", caption=N_("They become a favor")),
            Arrow(),
            Receiver("blue-2", "witch", caption=N_("New secrets go here")),
        ),
        (
            N_("Put a pawn on a ready villager. Then, in order:"),
            N_("1. An investigation on the witch’s side happens. You cannot refuse it."),
            N_("2. You may turn 3 secrets there into 1 favor, up to twice."),
            N_(
                "3. Place as many secrets as the badge shows, each on a villager of the badge’s "
                "colour or on a brew that is not yet charged."
            ),
            N_(
                "4. You may use the skill, and then once more if the villager has 2 favors or more."
            ),
        ),
    ),
    "ritual": Topic(
        "witch",
        N_("The ritual"),
        (
            Portrait(
                "green-3",
                favors=lambda it: it.favors_for_ritual,
                mark="witch",
                caption=N_("Your own villager, ready"),
            ),
            Arrow(),
            Portrait(
                "green-3",
                favors=lambda it: it.favors_for_ritual,
                mark="witch",
                pawn="witch",
                caption=N_("The witch wins"),
            ),
        ),
        (
            N_("When your own villager is ready and has {favors}, put a pawn there to win."),
            N_(
                "A visit leaves your pawn on the villager, so a favor made by visiting usually "
                "gives the hunter one turn to answer."
            ),
            N_(
                "He can raid a favor away, eliminate you, or block the villager with a pawn. Keep "
                "a secret there to ready it, and give other villagers favors as decoys."
            ),
        ),
    ),
}

HUNTER: Final = {
    "hunter-visit": Topic(
        "hunter",
        N_("The hunter’s visit"),
        (
            Portrait("red-3", clues=3, pawn="hunter", caption=N_("Three clues here")),
            Arrow(),
            Heap(("evidence",), caption=N_("They give 1 evidence")),
            Arrow(),
            Receiver("red-3", "hunter", caption=N_("New clues go here")),
        ),
        (
            N_("Put a pawn on a ready villager. Then, in order:"),
            N_("1. You may use an investigation on the hunter’s side."),
            N_("2. If the villager has 3 clues or more, gain 1 evidence. The clues stay."),
            N_("3. Place as many clues as the badge shows, on villagers of the badge’s colour."),
            N_("4. You may use the skill."),
        ),
    ),
    "exonerate": Topic(
        "hunter",
        N_("Exonerating"),
        (
            Heap(("evidence",), lambda it: it.evidence_to_exonerate, caption=N_("Spend evidence")),
            Arrow(),
            Back("suspect", caption=N_("Draw a suspect card")),
            Arrow(),
            Portrait("blue-3", mark="tick", caption=N_("Cleared: not the witch")),
        ),
        (
            N_("Spend {evidence} to draw a suspect card in secret. That villager is innocent."),
            If(
                house_rule("exonerate-takes-pawn"),
                N_("By a house rule, this takes a pawn each time."),
                N_("It takes no pawn: do it between actions, as often as you can pay."),
            ),
            N_("Draw all 8 cards and you win. A dead villager’s card is still there, and counts."),
        ),
    ),
    "raid": Topic(
        "hunter",
        N_("Raiding"),
        (
            Heap(("clue",), lambda it: it.clues_to_raid, caption=N_("Clues of that colour")),
            Portrait("green-2", secrets=2, favors=2, caption=N_("A ready villager")),
            Arrow(),
            Portrait("green-2", secrets=2, favors=1, pawn="hunter", caption=N_("One favor gone")),
            Portrait("green-2", favors=2, pawn="hunter", caption=N_("Or all the secrets")),
        ),
        (
            N_(
                "Put a pawn on a ready villager who has a favor or a secret, and discard {clues} "
                "from villagers of that colour. Then remove either one favor or all the secrets."
            ),
            N_("Your pawn stays and blocks the villager. It is not a visit, so there is no skill."),
            N_("Some cards in play change the price of a raid, but never to fewer than 2 clues."),
        ),
    ),
    "eliminate": Topic(
        "hunter",
        N_("Eliminating"),
        (
            Portrait("red-1", clues=3, caption=N_("Ready, with 3 clues")),
            Arrow(),
            Portrait("red-1", clues=3, mark="witch", caption=N_("The witch: the hunter wins")),
            Portrait("red-1", dead=True, caption=N_("Or an innocent dies")),
        ),
        (
            If(
                needs_clues_everywhere,
                N_(
                    "For one pawn, eliminate a ready villager who has 3 clues or more. Every other "
                    "living villager must have at least 1 clue."
                ),
                N_("For one pawn, eliminate a ready villager who has 3 clues or more."),
            ),
            N_("If that is the witch, you win."),
            N_(
                "If not, the villager dies. Their tokens and investigation are discarded, and so "
                "is every clue in the village. When a third innocent dies, the witch wins."
            ),
        ),
    ),
}
