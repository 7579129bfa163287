"""Every symbol and term of the table and the cards, in a sentence or two."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from roanoke_gui.table.tooltips.wording import (
    If,
    Wording,
    house_rule,
    needs_clues_everywhere,
    worded,
)
from roanoke_gui.ui.drawing.lettering import GLYPH
from rules.base.language import N_, _
from rules.base.terms import OPPONENT
from rules.content import effects as fx
from rules.content.cards import Card
from rules.content.setup import Setup


class Term(NamedTuple):
    symbol: str
    topic: str
    name: str
    meaning: Wording

    def heading(self) -> str:
        return f"{GLYPH[self.symbol]} {_(self.name)}" if self.symbol else _(self.name)

    def text(self, setup: Setup) -> str:
        return worded(self.meaning, setup)


# fmt: off
TERMS: Final = {
    "clues": Term("clue", "hunter-visit", N_("Clue"), N_(
        "The hunter’s token. Visiting a villager with 3 gives evidence. Clues also let him raid "
        "and eliminate.")),
    "evidence": Term("evidence", "exonerate", N_("Evidence"), N_(
        "The hunter gains it by visiting a villager with 3 clues, and spends {evidence} to clear "
        "one suspect.")),
    "secrets": Term("secret", "witch-visit", N_("Secret"), N_(
        "The witch’s token. When she visits, 3 secrets there can become a favor. Secrets also "
        "charge brews.")),
    "favors": Term("favor", "ritual", N_("Favor"), N_(
        "Made from 3 secrets. The witch needs {favors} on her own villager for the ritual.")),
    "influence": Term("influence", "basic-actions", N_("Influence"), N_(
        "What cards are paid with. Each player’s dial shows it.")),
    "pawn-hunter": Term("pawn-hunter", "turn", N_("The hunter’s pawn"), N_(
        "One action; he has 3 a turn. On a villager, it blocks the witch until his next upkeep.")),
    "pawn-witch": Term("pawn-witch", "turn", N_("The witch’s pawn"), N_(
        "One action; she has 2 a turn, and the familiar pawn. On a villager, it blocks the hunter "
        "until her next upkeep.")),
    "pawn-familiar": Term("pawn-familiar", "familiar", N_("Familiar pawn"), If(
        house_rule("familiar-only-on-visits"),
        N_("The witch’s third pawn. After it visits a villager, one of her familiars may act."),
        N_("The witch’s third pawn. After its action, one of her familiars may act."))),
    "supply": Term("", "tokens", N_("Supply"), N_(
        "The tokens that are not in use. Spent and removed ones come back here.")),
    "colour": Term("green", "villagers", N_("Colour"), N_(
        "Villagers are blue, green or red, three of each. A raid on one takes {clues} from that "
        "colour.")),
    "visit": Term("red", "villagers", N_("Visit badge"), N_(
        "A visit here places this many of your tokens, on villagers of the colour shown.")),
    "skill": Term("", "villagers", N_("Skill"), N_(
        "A visitor may use it after placing tokens. With 2 favors there, the witch may use it "
        "twice.")),
    "change": Term("", "hidden", N_("Last turn’s change"), N_(
        "The tokens that this villager gained or lost in your opponent’s last turn.")),
    "cleared": Term("tick", "exonerate", N_("Cleared"), N_(
        "Not the witch: the hunter drew this suspect card. Only he knows which cards he drew.")),
    "liar": Term("", "this-game", N_("Liar"), N_(
        "A liar’s suspect card bears no name. The hunter learns only that one more of the liars "
        "is innocent.")),
    "closed": Term("lock", "this-game", N_("Cut off"), N_(
        "No pawn may go here this round: no visit, raid, elimination or ritual. Tokens may.")),
    "closing": Term("lock", "this-game", N_("Cut off next"), N_(
        "In the next round, which begins with the witch’s turn, no pawn may go here.")),
    "innocent": Term("cross", "eliminate", N_("Innocent"), N_(
        "Eliminated by mistake, and out of the game. When a third innocent dies, the witch wins.")),
    "blocked": Term("pawn-witch", "eliminate", N_("Needs readying"), N_(
        "The clues would allow an elimination, but the witch’s pawn is in the way. "
        "Readying takes a pawn, and one of the clues here.")),
    "visited": Term("pawn-hunter", "eliminate", N_("Not this turn"), N_(
        "The clues would allow an elimination, but the hunter’s own pawn is here "
        "until his next turn.")),
    "identity": Term("witch", "ritual", N_("Your secret"), N_(
        "Which villager the witch is. Only she may look: hold the button, or Space.")),
    "gain": Term("influence", "basic-actions", N_("Gaining"), N_(
        "One pawn: gain 2 influence. This space takes any number of pawns.")),
    "draw": Term("card", "basic-actions", N_("Drawing"), N_(
        "One pawn: draw 1 card. This space takes any number of pawns.")),
    "play": Term("card", "playing", N_("Playing a card"), N_(
        "Pay the card’s cost in influence. It takes a pawn, unless a skill or a card lets you "
        "play.")),
    "ready": Term("", "ready", N_("Readying"), N_(
        "One pawn: discard one of your tokens from a villager to send the opposing pawn there "
        "home.")),
    "lift": Term("enchantment", "enchantment", N_("Lifting"), N_(
        "For one pawn and the influence on its blue badge, the hunter discards an enchantment.")),
    "raid": Term("", "raid", N_("Raiding"), N_(
        "For one pawn and {clues} of a villager’s colour, the hunter removes a favor or all "
        "secrets there.")),
    "eliminate": Term("cross", "eliminate", N_("Eliminating"), If(
        needs_clues_everywhere,
        N_("One pawn: accuse a ready villager with 3 clues, once every living villager has a "
           "clue. If it is the witch, the hunter wins."),
        N_("One pawn: accuse a ready villager with 3 clues. If it is the witch, the hunter "
           "wins."))),
    "exonerate": Term("tick", "exonerate", N_("Exonerating"), If(
        house_rule("exonerate-takes-pawn"),
        N_("For one pawn and {evidence}, the hunter learns of one innocent. All 8 win the game."),
        N_("For {evidence} and no pawn, the hunter learns of one innocent. All 8 win the game."))),
    "ritual": Term("witch", "ritual", N_("The ritual"), N_(
        "The witch wins by putting a pawn on her own villager, if it is ready and has {favors}.")),
    "upkeep": Term("upkeep", "upkeep", N_("Upkeep"), N_(
        "The start of your turn. Your pawns come home, and each upkeep effect may be used once.")),
    "turn": Term("", "turn", N_("A turn"), N_(
        "Upkeep, then one action for each pawn. It ends only when you end it.")),
    "skip": Term("", "tokens", N_("Skipping"), N_(
        "Gives up what is left of a benefit. A cost cannot be skipped.")),
    "hand": Term("card", "upkeep", N_("Hand"), N_(
        "Hidden from your opponent. In your upkeep, you discard down to 7 cards.")),
    "deck": Term("card", "basic-actions", N_("Deck"), N_(
        "The cards left to draw. When they run out, the discards are shuffled into a new deck.")),
    "discard": Term("card", "hidden", N_("Discard pile"), N_(
        "Open to both players. Click it, or press D, to look through it.")),
    "cost": Term("influence", "playing", N_("Cost"), N_(
        "The influence that this card takes to play. On gold, a skill, a slot or a card has "
        "changed it.")),
    "event": Term("event", "one-off", N_("Event"), N_(
        "The hunter’s card. It happens once, and is discarded.")),
    "location": Term("location", "location", N_("Location"), N_(
        "The hunter’s card; 3 can be in play. A pawn uses it, once a turn.")),
    "ally": Term("ally", "ally", N_("Ally"), N_(
        "The hunter’s card; 3 can be in play. It works with no pawn while he pays its upkeep.")),
    "investigation": Term("investigation", "investigation", N_("Investigation"), N_(
        "The hunter’s card. It lies beside a villager, and works at each visit by one side.")),
    "charm": Term("charm", "one-off", N_("Charm"), N_(
        "The witch’s card. It happens once, and is discarded.")),
    "brew": Term("brew", "brew", N_("Brew"), N_(
        "The witch’s card; 3 can be in play. She charges it with secrets, then consumes it with "
        "no pawn.")),
    "familiar": Term("familiar", "familiar", N_("Familiar"), N_(
        "The witch’s card; 3 can be in play. One of them may act after the familiar pawn.")),
    "enchantment": Term("enchantment", "enchantment", N_("Enchantment"), N_(
        "The witch’s card; 3 can be in play. It stays until the hunter lifts it or she activates "
        "it.")),
    "surcharge": Term("influence", "enchantment", N_("Surcharge"), N_(
        "An enchantment costs 0, 1 or 2 more, by the slot that it goes into.")),
    "upkeep-cost": Term("upkeep", "ally", N_("Upkeep cost"), N_(
        "The red badge: the influence that keeps this ally, in each upkeep.")),
    "charge": Term("secret", "brew", N_("Charge"), N_(
        "The badge: the secrets that this brew needs before it can be consumed.")),
    "empower": Term("familiar", "familiar", N_("Empowering"), N_(
        "The red badge: the influence or cards that buy a familiar’s second effect instead.")),
    "visitor-hunter": Term("hunter", "investigation", N_("The hunter’s side"), N_(
        "This investigation works when the hunter visits, if he wishes.")),
    "visitor-witch": Term("witch", "investigation", N_("The witch’s side"), N_(
        "This investigation works when the witch visits. She cannot refuse it.")),
    "activate": Term("pawn-witch", "enchantment", N_("Activating"), N_(
        "One pawn: this enchantment happens once, and is discarded.")),
    "this-villager": Term("", "villagers", N_("This villager"), N_(
        "The one being visited, or the one that the card has just named.")),
    "extra-pawn": Term("", "turn", N_("Extra pawn"), N_(
        "One more action in this turn. Nobody gains more than 2 in a turn.")),
    "lasting": Term("", "turn", N_("Until your next turn"), N_(
        "It holds through the opponent’s turn, even if the card leaves play, and cannot be "
        "lifted.")),
    "secretly": Term("", "hidden", N_("Secretly"), N_(
        "Your opponent is never told whether this happened.")),
}
# fmt: on

_BADGES: Final = {
    "ally": "upkeep-cost",
    "brew": "charge",
    "familiar": "empower",
    "enchantment": "lift",
}
_EVERYDAY: Final = ("influence", "deck", "hand")  # last, so first to go where room is short
_OF_OCCASION: Final = {
    "favor": "favors", "consume": "brew", "witch-visit": "", "hunter-visit": "",
    "witch-play": "play", "hunter-play": "play",
}  # fmt: skip
_OF_THING: Final = {"discards": "discard", "villagers": "", "choice": ""}


def badge_term(card: Card) -> str | None:
    return f"visitor-{card.visitor}" if card.visitor else _BADGES.get(card.type)


def card_terms(card: Card) -> list[str]:
    """Those on its badge and in its text. The large card explains the type itself."""
    terms = [
        badge_term(card),
        "upkeep" if card.upkeep else "",
        "activate" if card.activated else "",
    ]
    if card.standing:
        terms.append("raid" if card.standing.raid_clues else "cost")
    if card.whenever:
        terms += [_OF_OCCASION.get(occasion, occasion) for occasion in card.whenever.after]
    terms += _effect_terms(card.all_effects, f"pawn-{OPPONENT[card.side]}")
    return sorted(filter(None, dict.fromkeys(terms)), key=lambda term: term in _EVERYDAY)


def _effect_terms(effects: fx.Effects, opposing_pawn: str) -> Iterator[str]:
    for effect in fx.flattened(effects):
        for thing in effect.touches:
            yield opposing_pawn if thing == "pawn" else _OF_THING.get(thing, thing)
        if effect.needs_villager:
            yield "this-villager"
