"""The game's fixed vocabulary and numbers. Section numbers are those of docs/rules.md."""

from typing import Final, Literal, get_args

Seat = Literal["witch", "hunter"]
Audience = Literal["witch", "hunter", "onlooker"]
Colour = Literal["blue", "green", "red"]
Token = Literal["clues", "secrets", "favors"]
Pawn = Literal["hunter", "witch", "familiar"]
Row = Literal["location", "ally", "brew", "familiar", "enchantment"]
CardType = Literal[
    "event", "location", "ally", "investigation", "charm", "brew", "familiar", "enchantment"
]
Ending = Literal[
    "ritual", "three-innocents", "witch-killed", "all-cleared", "conceded", "out-of-time"
]
HouseRule = Literal[
    "exonerate-takes-pawn", "no-moving-tokens", "hand-limit-last", "familiar-only-on-visits"
]

SEATS: Final[tuple[Seat, ...]] = get_args(Seat)
AUDIENCES: Final[tuple[Audience, ...]] = get_args(Audience)
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
TOKENS: Final[tuple[Token, ...]] = get_args(Token)
ROWS: Final[tuple[Row, ...]] = get_args(Row)
CARD_TYPES: Final[tuple[CardType, ...]] = get_args(CardType)
HOUSE_RULES: Final[tuple[HouseRule, ...]] = get_args(HouseRule)

OPPONENT: Final[dict[Seat, Seat]] = {"witch": "hunter", "hunter": "witch"}
OWN_TOKEN: Final[dict[Seat, Token]] = {"witch": "secrets", "hunter": "clues"}
TOKEN_OWNER: Final[dict[Token, Seat]] = {"clues": "hunter", "secrets": "witch", "favors": "witch"}
PAWN_OWNER: Final[dict[Pawn, Seat]] = {"hunter": "hunter", "witch": "witch", "familiar": "witch"}
TYPES_OF: Final[dict[Seat, tuple[CardType, ...]]] = {
    "hunter": CARD_TYPES[:4],
    "witch": CARD_TYPES[4:],
}
SIDE_OF: Final[dict[CardType, Seat]] = {kind: seat for seat in SEATS for kind in TYPES_OF[seat]}
ROW_OF: Final[dict[CardType, Row]] = {row: row for row in ROWS}
STANDING_ROW: Final[dict[Seat, Row]] = {"hunter": "ally", "witch": "enchantment"}

VILLAGERS_OF: Final = {colour: tuple(f"{colour}-{n}" for n in (1, 2, 3)) for colour in COLOURS}
COLOUR_OF: Final = {villager: colour for colour in COLOURS for villager in VILLAGERS_OF[colour]}
VILLAGERS: Final = tuple(COLOUR_OF)  # in table order

SUPPLY: Final[dict[Token, int]] = {"clues": 30, "secrets": 30, "favors": 20}
EVIDENCE_SUPPLY: Final = 9
PAWNS: Final[dict[Seat, int]] = {"witch": 2, "hunter": 3}  # besides the familiar pawn
STARTING_INFLUENCE: Final = 2
STARTING_HAND: Final = 3
HAND_LIMIT: Final = 7
DECK_SIZE: Final = 50
MOST_COPIES: Final = 2
FEWEST_OF_A_TYPE: Final = 10
SLOTS_IN_ROW: Final = 3
MOST_PLAYS_IN_TURN: Final = 30  # after which no effect plays a card, so that no chain is endless
MOST_EXTRA_PAWNS: Final = 2  # in one turn
INFLUENCE_PER_GAIN: Final = 2
CLUES_FOR_EVIDENCE: Final = 3
CLUES_TO_ELIMINATE: Final = 3
CLUES_TO_RAID: Final = 3
FEWEST_CLUES_TO_RAID: Final = 2
SECRETS_PER_FAVOR: Final = 3
CONVERSIONS_PER_VISIT: Final = 2
FAVORS_TO_REPEAT_SKILL: Final = 2
INNOCENTS_TO_LOSE: Final = 3
SUSPECTS_TO_WIN: Final = 8


def seat_of_turn(turn: int) -> Seat:
    return "witch" if turn % 2 else "hunter"
