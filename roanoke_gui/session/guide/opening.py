"""The four led turns. They are the same whoever the witch is, and so give nothing away."""

from itertools import chain
from typing import Final, NamedTuple

from roanoke_gui.session.guide import pages
from rules import Game, Move
from rules.base.language import N_
from rules.base.terms import Seat
from rules.content.library import stock_library
from rules.core.moves import parse
from rules.core.pieces import without
from rules.game import moves_by_turn, new_game

SCENARIO: Final = "welcome"
LED_TURNS: Final = 4
_CARDS_PLAYED: Final[dict[Seat, tuple[str, ...]]] = {
    "witch": ("whispers-at-the-well", "wash-of-rue"),
    "hunter": ("muddy-prints", "fur-trapper"),
}


class GuideStep(NamedTuple):
    notation: str
    heading: str = ""
    words: str = ""  # none for a move that the window makes itself
    read_first: tuple[pages.GuidePage, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(filter(None, map(parse, self.notation.split(", "))))


_VISIT, _SECRETS, _CLUES = N_("A visit"), N_("Leaving secrets"), N_("Leaving clues")
_CARD, _BREW, _END = N_("Playing a card"), N_("Brewing"), N_("Ending the turn")
_SKILL, _EVIDENCE = N_("A villager’s skill"), N_("Earning evidence")
_EXONERATE = N_("Clearing a suspect")

STEPS: Final = (
    # Turn 1: the witch
    GuideStep("visit green-1", N_("Remember who you are"), N_(
        "Only you know which villager you are. Now to work: each pawn is one action. "
        "Put one on the Herbalist to visit her."), pages.HER_FIRST_LOOK),
    GuideStep("put red-2, put red-2", _SECRETS, N_(
        "The badge in her corner shows 2 and red, so you leave 2 {secrets} secrets "
        "on red villagers. Put both on the Blacksmith.")),
    GuideStep("use", _SKILL, N_(
        "A visit ends with the skill written under the name. Use the Herbalist’s to draw a card.")),
    GuideStep("visit green-3", _VISIT, N_(
        "On the first turn, both your visits are in one colour. Visit the Beekeeper.")),
    GuideStep("put blue-2", _SECRETS, N_(
        "Her badge shows 1 and blue. Put the {secrets} secret on the Ferryman.")),
    GuideStep("use"),
    GuideStep("end", _END, N_(
        "Her skill took your dial to 5 {influence} influence, which pays for cards. "
        "End the turn: the curtain will hide your side.")),
    # Turn 2: the hunter
    GuideStep("visit red-3", N_("One of these nine is the witch"), N_(
        "Each of your pawns is one action. Her pawns block two villagers, but the Baker is free. "
        "Put a pawn on him to visit him."), pages.HIS_FIRST_LOOK),
    GuideStep("put blue-3, put blue-3", _CLUES, N_(
        "The badge in his corner shows 2 and blue, so you leave 2 {clues} clues "
        "on blue villagers. Put both on the Fishwife.")),
    GuideStep("use"),
    GuideStep("play muddy-prints", _CARD, N_(
        "The Baker’s skill took your dial to 4 {influence} influence, which pays for cards. "
        "Play Muddy Prints, for a pawn and 2 influence.")),
    GuideStep("colour blue", _CARD, N_("The card leaves clues in one colour. Choose blue.")),
    GuideStep("put blue-3, put blue-1", _CLUES, N_(
        "Give the Fishwife her third {clues} clue, and put the other on the Castaway.")),
    GuideStep("visit blue-3", _EVIDENCE, N_(
        "Visiting a villager who has 3 {clues} clues earns you {evidence} evidence. "
        "Visit the Fishwife.")),
    GuideStep("put red-2", _CLUES, N_(
        "You have 1 {evidence} evidence, and her clues stay. "
        "Her badge shows red: put the new clue on the Blacksmith.")),
    GuideStep("use"),
    GuideStep("exonerate", _EXONERATE, N_(
        "Now exonerate. For 1 {evidence} evidence and no pawn, "
        "you learn of one villager who is not the witch.")),
    GuideStep("end", N_("A secret of your own"), N_(
        "{cleared} is innocent, and the witch cannot see whom you cleared. "
        "Clear all eight innocents and you win. End the turn.")),
    # Turn 3: the witch
    GuideStep("play whispers-at-the-well", _CARD, N_(
        "He has cleared a suspect, so hurry. "
        "Play Whispers at the Well, for a pawn and 1 {influence} influence."),
        pages.SHE_IS_BLOCKED),
    GuideStep("colour red", _CARD, N_(
        "Choose red. That gives the Blacksmith his third {secrets} secret.")),
    GuideStep("visit red-2", N_("Secrets become favors"), N_(
        "Visit a villager who has 3 {secrets} secrets, and they can become a {favors} favor. "
        "Visit the Blacksmith.")),
    GuideStep("convert", N_("Secrets become favors"), N_(
        "Convert them. You win with 2 {favors} favors on your own villager. "
        "On anyone else they are a decoy, and he cannot tell which.")),
    GuideStep("put green-2", _SECRETS, N_(
        "The visit goes on as usual. Put the {secrets} secret on the Carpenter.")),
    GuideStep("use, play wash-of-rue", _BREW, N_(
        "The Blacksmith’s skill plays a card without a pawn. "
        "Play Wash of Rue: it is a brew, and waits on your board.")),
    GuideStep("visit blue-2 familiar", N_("The familiar pawn"), N_(
        "From now on you have a third pawn, the familiar’s. It can do all that the others do. "
        "Visit the Ferryman with it.")),
    GuideStep("put brew-1, put green-3", _BREW, N_(
        "Secrets can go on a brew too. Put one on the Wash of Rue, which charges it, "
        "and the other on the Beekeeper.")),
    GuideStep("skip", _SKILL, N_(
        "You never have to use a skill. Skip this one, and keep your cards for later.")),
    GuideStep("end", _END, N_(
        "Keep the brew for your next turn, when every choice will be yours. End the turn."),
        pages.DECOYS),
    # Turn 4: the hunter
    GuideStep("visit blue-3", N_("Her first favor"), N_(
        "She turned 3 secrets into a {favors} favor. With 2 on her own villager she can win. "
        "Visit the Fishwife for more evidence."), pages.HE_IS_BLOCKED),
    GuideStep("put red-2", _CLUES, N_(
        "With 3 {clues} clues on a villager, you may eliminate them. "
        "Put a second clue on the Blacksmith.")),
    GuideStep("use"),
    GuideStep("exonerate", _EXONERATE, N_(
        "Exonerate again. Each villager that you clear makes your guess safer.")),
    GuideStep("draw", N_("Actions on your board"), N_(
        "{cleared} is innocent too. Pawns also work on your board: "
        "Gain gives influence, and Draw a card. Put one on Draw.")),
    GuideStep("play fur-trapper", N_("Cards that stay"), N_(
        "Play the Fur Trapper. An ally stays on your board: "
        "this one brings a {clues} clue every turn, for a wage of 1 {influence} influence.")),
    GuideStep("end", _END, N_(
        "From now on the witch chooses her own moves. Watch where her {secrets} secrets go. "
        "End the turn.")),
)  # fmt: skip
_SCRIPT: Final = tuple((step, move) for step in STEPS for move in step.moves)


class Lead(NamedTuple):
    step: GuideStep
    ahead: tuple[Move, ...]  # every led move that is still to come

    @property
    def progress(self) -> tuple[int, int]:
        """Which of this turn's spoken steps it is, and how many they are."""
        turn: list[GuideStep] = []
        for step in filter(lambda it: it.words, STEPS):
            turn.append(step)
            if step.notation == "end":
                if self.step in turn:
                    break
                turn = []
        return turn.index(self.step) + 1, len(turn)


def lead_in(game: Game) -> Lead | None:
    """What the guide waits for; None once it has stepped back."""
    if game.winner or game.view("onlooker").turn > LED_TURNS:
        return None
    made = list(chain.from_iterable(moves_by_turn(game)))
    moves = [move for _step, move in _SCRIPT]
    if made != moves[: len(made)]:
        return None
    return Lead(_SCRIPT[len(made)][0], tuple(moves[len(made) :]))


def deal(seed: int | None = None) -> Game:
    """A deal like any other, but that each hand holds the two cards which the guide plays."""
    position = new_game(stock_library().setup(SCENARIO), seed).position()
    for seat, played in _CARDS_PLAYED.items():
        player = position[seat]
        cards = (*player["hand"], *player["deck"])
        for card in played:
            cards = without(cards, card)
        cards, size = played + cards, len(player["hand"])
        player["hand"], player["deck"] = list(cards[:size]), list(cards[size:])
    return Game.from_position(position)
