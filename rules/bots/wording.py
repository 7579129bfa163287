"""The reason for a hint, in one sentence."""

from functools import reduce
from typing import Final

from rules.base.language import N_, _
from rules.bots.hints import Hint
from rules.bots.payoffs import Amounts
from rules.bots.reasons import ReasonKind
from rules.bots.uses import Use
from rules.content.setup import Setup
from rules.text.nouns import Noun, amount, card_name, say, villager_name

_SENTENCES: Final[dict[ReasonKind, str]] = {
    "only-move": N_("This is the only move."),
    "win-by-ritual": N_("This leads to the ritual this turn, and nothing can stop it."),
    "ritual-now": N_("Nothing can stop you now."),
    "win-now": N_("This wins the game at once."),
    "win-by-clearing": N_("This leads to clearing the last suspect this turn."),
    "win-by-killing": N_("This leads to eliminating every suspect who is left, this turn."),
    "prepare-raid": N_("{villager} could hold the ritual next turn, and this prepares a raid."),
    "prepare-kill": N_(
        "{villager} could hold the ritual next turn, and this prepares an elimination."
    ),
    "stop-ritual": N_("{villager} could hold the ritual next turn, and this is how to stop it."),
    "gamble": N_("The odds on {villager} are {percent}, and waiting is the greater risk."),
    "raid": N_("The odds on {villager} are {percent}, and a raid sets the ritual back."),
    "exonerate": N_("It narrows the hunt, which now has {number} suspects."),
    "evidence": N_("{villager} has enough clues to give you evidence."),
    "make-source": N_("From then on, a visit to {villager} gives you evidence."),
    "towards-source": N_("With {clues} more, {villager} will give you evidence."),
    "spare-clue": N_("A spare clue on {villager} can pay for readying or a raid."),
    "feed-self": N_("Secrets on {villager} bring your ritual nearer."),
    "feed-decoy": N_("Secrets on {villager} keep the hunter guessing."),
    "favor-self": N_("A favor on {villager} brings your ritual nearer."),
    "last-favor": N_("Then {villager} has all the favors that your ritual needs."),
    "favor-decoy": N_("A favor on {villager} gives the hunter another suspect to fear."),
    "charge-brew": N_("It charges {card}: {number} of {charge}."),
    "make-way": N_("This frees {villager} for your next pawn."),
    "gains": N_("It brings you {gains}."),
    "harms": N_("It costs your opponent {harms}."),
    "gains-and-harms": N_("It brings you {gains}, and costs your opponent {harms}."),
    "lasting": N_("Later it gives you {use}."),
    "later-gains": N_("When it takes effect, it can bring you {gains}."),
    "later-harms": N_("When it takes effect, it can cost your opponent {harms}."),
    "ends": N_("Your opponent loses {card}, which gives them {use}."),
    "lets-play": N_("It lets you play {cards} without another pawn."),
    "afford": N_("Then you can afford {card}."),
    "saves-upkeep": N_("It saves you {influence} in every turn."),
    "too-dear": N_("It costs {influence}, which is more than you have."),
    "let-go": N_("You will miss this card least, though it gives {use}."),
    "let-go-of-gains": N_("You will miss this card least, though it could bring you {gains}."),
    "let-go-of-harms": N_(
        "You will miss this card least, though it could cost your opponent {harms}."
    ),
    "attach": N_("Each of your visits to {villager} then gives you {use}."),
    "watch": N_("Each of her visits to {villager} then gives you {use}."),
    "first-clue": N_("An elimination needs a clue on everyone, and {villager} has none."),
    "stop-by-killing": N_(
        "{villager} could hold the ritual next turn, and is the witch with odds of {percent}."
    ),
    "set-back": N_("It leaves your opponent {left} on {villager}."),
    "spare": N_("You can best spare it there: {villager} keeps {left}."),
    "harmless": N_("On {villager} the token does you least harm."),
    "gathers": N_("It moves tokens, so that {villager} has {left}."),
    "move-token": N_("The token serves you better on {villager}."),
    "no-card-to-play": N_("No card in your hand is worth its price now."),
    "decline": N_("Nothing else on offer would help you."),
    "best-on-balance": N_("On balance, this leaves you best placed."),
}
_USES: Final[dict[Use, str]] = {
    "influence": N_("more influence"),
    "evidence": N_("more evidence"),
    "cards": N_("more cards"),
    "clues": N_("more clues"),
    "secrets": N_("more secrets"),
    "favors": N_("more favors"),
    "pawns": N_("an extra pawn"),
    "plays": N_("a way to play cards without a pawn"),
    "removes-clues": N_("a way to remove clues"),
    "removes-secrets": N_("a way to remove secrets"),
    "removes-favors": N_("a way to remove favors"),
    "moves-clues": N_("a way to move clues"),
    "moves-secrets": N_("a way to move secrets"),
    "moves-favors": N_("a way to move favors"),
    "drains-influence": N_("a way to drain the other side's influence"),
    "drains-evidence": N_("a way to destroy evidence"),
    "drains-cards": N_("a way to thin the other side's hand"),
    "evicts": N_("a way to take a pawn off a villager"),
    "destroys": N_("a way to get rid of a card in play"),
    "disruption": N_("a way to upset plans"),
    "cheaper-cards": N_("a discount on cards"),
    "dearer-cards": N_("a way to make the other side's cards cost more"),
    "cheaper-raids": N_("cheaper raids"),
    "dearer-raids": N_("a guard against raids"),
}


def explain_hint(setup: Setup, hint: Hint) -> str:
    reason = hint.reason
    sentence = say(
        _(_SENTENCES[reason.kind]),
        villager=reason.villager and villager_name(setup, reason.villager),
        card=reason.card and card_name(setup, reason.card),
        cards=reason.played and reduce(_both, [card_name(setup, it) for it in reason.played]),
        charge=reason.card and setup.cards[reason.card].charge,
        number=reason.number,
        percent=f"{reason.number}%",
        clues=amount("clues", reason.number),
        influence=amount("influence", reason.number),
        use=reason.use and _(_USES[reason.use]),
        left=reason.left and _listed(reason.left),
        gains=reason.gains and _listed(reason.gains),
        harms=reason.harms and _listed(reason.harms),
    )
    sentences = [sentence]
    if reason.moved:
        sentences.append(say(_("It also moves {tokens}."), tokens=_listed(reason.moved)))
    if reason.gifts:
        sentences.append(say(_("Your opponent gains {gifts}."), gifts=_listed(reason.gifts)))
    if reason.skill_twice:
        sentences.append(_("That is with the skill used twice."))
    if reason.unstopped:
        suspect = villager_name(setup, reason.unstopped)
        sentences.append(say(_("But {villager} still threatens the ritual."), villager=suspect))
    return " ".join(sentences)


def _listed(amounts: Amounts) -> Noun:
    return reduce(_both, [amount(*it) for it in amounts])


def _both(first: Noun, second: Noun) -> Noun:
    def joined(form: str) -> str:
        words = _("{first} and {second}")
        return words.format(first=format(first, form), second=format(second, form))

    return Noun(joined(""), {form: joined(form) for form in first.forms | second.forms})
