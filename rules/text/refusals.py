"""A refusal in a player's words."""

from rules.base.language import N_, _
from rules.core.refusals import Refusal, RefusalCode
from rules.core.view import View
from rules.text.nouns import amount, card_name, colour_name, say, unit, villager_name
from rules.text.prompts import prompt

_SENTENCES: dict[RefusalCode, str] = {
    "no-such-move": N_("There is no such move."),
    "game-over": N_("The game is over."),
    "not-your-turn": N_("It is not your turn."),
    "answer-first": N_("Not that, not now. {prompt}"),
    "not-now": N_("Nothing asks for that now. {prompt}"),
    "cannot-skip": N_("This step cannot be skipped."),
    "hunter-only": N_("Only the hunter can do that."),
    "witch-only": N_("Only the witch can do that."),
    "pawns-left": N_("Place all your pawns before you end the turn."),
    "no-pawn": N_("You have no such pawn left this turn."),
    "no-familiar-pawn": N_("You do not have the familiar pawn now."),
    "opening-visits": N_("On turn 1 your pawns may only visit villagers."),
    "opening-colour": N_("On turn 1 both visits must be to one colour: {colour}."),
    "dead": N_("{villager} is dead."),
    "barred": N_("That is not allowed in this game."),
    "closed": N_("{villager} is cut off this round, so no pawn may go there."),
    "occupied": N_("A pawn already stands on {villager}."),
    "no-opposing-pawn": N_("No opposing pawn stands on {villager}."),
    "cannot-ready": N_("An opposing pawn blocks {villager}. Sending it home takes {tokens} there."),
    "too-few-tokens": N_("That needs {tokens} on {villager}, who has {held}."),
    "nothing-to-raid": N_("{villager} has no secret or favor to raid."),
    "colour-lacks-clues": N_("A raid takes {clues} from {colour} villagers, who hold {held}."),
    "bare-villager": N_("Every villager needs a clue: {villager} has none."),
    "not-the-witch": N_("Only the true witch can hold the ritual, and that is not {villager}."),
    "ritual-barred": N_("A card has ruled out the ritual this turn."),
    "too-little-evidence": N_("Exonerating takes {evidence}, and you have {held}."),
    "not-in-hand": N_("That card is not in your hand."),
    "too-dear": N_("That takes {influence} for {card}, and you have {held}."),
    "empty-slot": N_("That slot is empty."),
    "location-used": N_("{card} has already been used this turn."),
    "not-activated": N_("{card} is not activated by a pawn."),
    "not-charged": N_("{card} needs {secrets} to be consumed, and holds {held}."),
    "brew-busy": N_("Finish this step before you consume a brew."),
    "brew-full": N_("{card} is already fully charged."),
    "wrong-colour": N_("Choose a {colour} villager, not {villager}."),
    "same-villager": N_("The token must go to another villager."),
    "has-investigation": N_("{villager} already has an investigation."),
    "supply-empty": N_("The supply has no {plural}: first take back one that you have placed."),
    "not-looked-at": N_("That card is not among those you are looking at."),
    "not-due": N_("{card} has no upkeep effect left to use this turn."),
    "not-bare": N_("Choose a villager with no {plural}, not {villager}."),
    "colour-served": N_("One of the {colour} villagers has just had one: choose another colour."),
    "wrong-villager": N_("This card moves tokens only from {villager}."),
    "brews-only": N_("These secrets go on a brew, not on a villager."),
    "no-investigation": N_("{villager} has no investigation."),
    "empty-hand": N_("You have no card to play."),
    "no-enchantment": N_("There is no enchantment to lift."),
    "nobody-to-ready": N_("No opposing pawn stands on a villager."),
    "cannot-empower": N_("You cannot pay to empower that familiar."),
}


def explain(view: View, refusal: Refusal) -> str:
    setup, needed, token = view.setup, refusal.needed, refusal.token
    template = _(_SENTENCES[refusal.code])
    if refusal.code == "too-few-tokens" and not refusal.held:
        template = _("That needs {tokens} on {villager}, who has none.")
    return say(
        template,
        villager=refusal.villager and villager_name(setup, refusal.villager),
        card=refusal.card and card_name(setup, refusal.card),
        colour=refusal.colour and colour_name(refusal.colour),
        tokens=token and amount(token, needed),
        plural=token and unit(token, 2),
        clues=amount("clues", needed),
        secrets=amount("secrets", needed),
        evidence=amount("evidence", needed),
        influence=amount("influence", needed),
        held=refusal.held,
        prompt=prompt(view),
    )
