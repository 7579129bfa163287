"""What the led turns show but do not play: pages to read before a step, each with its arrow."""

from typing import Final, NamedTuple

from rules.base.language import N_


class GuidePage(NamedTuple):
    about: str  # a place on the table, as kind:name
    heading: str
    words: str


_RITUAL, _READY, _TAGS = N_("The ritual"), N_("A pawn is in your way"), N_("What has changed")
_WHAT_TAGS_ARE: Final = N_(
    "A dark tag, such as +2 or −1, shows how many tokens a villager gained or lost "
    "in your opponent’s last turn."
)

HER_FIRST_LOOK: Final = (
    GuidePage("progress:witch", _RITUAL, N_(
        "You win by the ritual. Gather 2 {favors} favors on your own villager, "
        "then put a pawn there to hold it.")),
    GuidePage("progress:hunter", N_("How he wins"), N_(
        "With 3 {clues} clues on you, he can eliminate, or kill, you. "
        "He also wins once he has cleared the other eight: proved them innocent.")),
    GuidePage("dial:witch", N_("Paying for cards"), N_(
        "This dial counts your {influence} influence, which pays for cards. "
        "A card’s price is in its corner.")),
)  # fmt: skip
HIS_FIRST_LOOK: Final = (
    GuidePage("progress:hunter", N_("How you win"), N_(
        "With 3 {clues} clues on the witch, you can eliminate, or kill, her. "
        "You also win once you have cleared the other eight: proved them innocent.")),
    GuidePage("progress:witch", _RITUAL, N_(
        "She wins by the ritual: with 2 {favors} favors on her own villager, she puts a pawn "
        "there. She makes favors out of {secrets} secrets.")),
    GuidePage("villager:red-2", _TAGS, _WHAT_TAGS_ARE),
)  # fmt: skip
SHE_IS_BLOCKED: Final = (
    GuidePage("villager:blue-3", _TAGS, _WHAT_TAGS_ARE),
    GuidePage("space:ready", _READY, N_(
        "His pawn blocks a villager, even for the ritual. Ready sends it home, "
        "for an action and 1 {secrets} secret from that villager.")),
)  # fmt: skip
HE_IS_BLOCKED: Final = (
    GuidePage("villager:red-2", _READY, N_(
        "Her pawn shields a villager from you. Ready sends it home, "
        "for an action and 1 {clues} clue from that villager.")),
)  # fmt: skip
DECOYS: Final = (
    GuidePage("progress:hunter", N_("Hide behind a decoy"), N_(
        "He can lay 3 {clues} clues and eliminate in one turn. So keep a decoy: "
        "an innocent with as many secrets and favors as you.")),
)  # fmt: skip
