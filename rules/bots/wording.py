"""The reason for a hint, in one sentence."""

from typing import Final

from rules.base.language import N_, _
from rules.bots.hints import Hint, Reason
from rules.content.setup import Setup
from rules.text.nouns import say, villager_name

_SENTENCES: Final[dict[Reason, str]] = {
    "only-move": N_("This is the only move."),
    "forced-win": N_("This leads to a win this turn, whatever the hidden cards are."),
    "stop-ritual": N_("{villager} could hold the ritual next turn, and this is how to stop it."),
    "gamble": N_("{villager} is so likely to be the witch that waiting is the greater risk."),
    "raid": N_("{villager} may be the witch, and a raid now sets the ritual back."),
    "exonerate": N_("Every suspect that you clear narrows the hunt."),
    "evidence": N_("{villager} has enough clues to give you evidence."),
    "clues": N_("Clues on {villager} build towards evidence, a raid or an elimination."),
    "feed-self": N_("Secrets on {villager} bring your ritual nearer."),
    "feed-decoy": N_("Secrets on {villager} keep the hunter guessing."),
    "favor-self": N_("{villager} can turn secrets into a favor for your ritual."),
    "favor-decoy": N_("A favor on {villager} gives the hunter another suspect to fear."),
    "charge-brew": N_("A secret is best spent on charging a brew."),
    "make-way": N_("This frees {villager} for your next pawn."),
    "set-back": N_("This sets your opponent back the most."),
    "play-card": N_("This card gives the most for its cost right now."),
    "use-card": N_("This is a good moment to use this card."),
    "lift": N_("This enchantment does more harm than lifting it costs."),
    "influence": N_("Influence is what you lack most."),
    "cards": N_("A new card is what you need most."),
    "keep": N_("This card is worth keeping."),
    "let-go": N_("This is the card that you will miss least."),
    "skill": N_("{villager} has a skill that helps you now."),
    "decline": N_("Nothing else on offer would help you."),
    "best-on-balance": N_("On balance, this leaves you best placed."),
}


def explain_hint(setup: Setup, hint: Hint) -> str:
    villager = villager_name(setup, hint.villager) if hint.villager else None
    return say(_(_SENTENCES[hint.reason]), villager=villager)
