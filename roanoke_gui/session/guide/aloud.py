"""What the guide says to both players: at the curtain, and at the end. It knows no secret."""

from itertools import chain
from typing import Final

from roanoke_gui.session.guide.remarks import Remark, worded
from rules import View
from rules.base.language import N_, _
from rules.base.terms import Ending

_AT_THE_CURTAIN: Final = {
    1: (N_("This is the curtain"), N_(
        "Behind it the witch learns who she is. Hunter, turn your back until she calls you. "
        "Witch, lift it when nobody is looking.")),
    2: (N_("Change places"), N_(
        "The curtain is safe for both to see. Witch, call the hunter and look away: "
        "he has secrets too. He will first see your turn replayed.")),
    3: (N_("Every turn goes like this"), N_(
        "Moves and tokens are open, so talk and bluff as you like. "
        "Only your cards, the witch’s name and the cleared suspects are hidden.")),
    4: (N_("One more led turn"), N_(
        "The guide leads the same moves whoever the witch is, "
        "so nothing on the table gives her away yet.")),
    5: (N_("Now the game is yours"), N_(
        "The guide steps back, and speaks only when something new matters. "
        "Either of you can win. Good luck!")),
}  # fmt: skip

_MORAL: Final[dict[Ending, str]] = {
    "ritual": N_(
        "Hunter, when did you first suspect her? Next time keep 3 {clues} clues in the colour "
        "where {favors} favors grow, ready for a raid."),
    "witch-killed": N_(
        "Hunter, what gave her away? Witch, next time feed a decoy as well as yourself, "
        "so that he has to guess."),
    "all-cleared": N_(
        "Patience won. Witch, next time stand on the villagers with 3 {clues} clues, "
        "and go for your {favors} favors sooner."),
    "three-innocents": N_(
        "Three guesses, three innocents. Hunter, next time clear more suspects before you strike."),
    "conceded": N_("You know the basics. The next game is yours from the first turn."),
}  # fmt: skip

# By the kind of event, or the type of card played, that shows it.
_TOPICS: Final = {
    "ritual": N_("the ritual"), "ready": N_("readying"), "raid": N_("raids"),
    "eliminate": N_("eliminating"), "lift": N_("lifting enchantments"),
    "consume": N_("consuming brews"), "familiar": N_("familiars"),
    "location": N_("locations"), "investigation": N_("investigations"),
}  # fmt: skip


def at_the_curtain(onlooker: View) -> Remark | None:
    if onlooker.turn not in _AT_THE_CURTAIN or onlooker.this_turn:
        return None
    heading, words = _AT_THE_CURTAIN[onlooker.turn]
    return Remark(_(heading), worded(words, onlooker))


def last_word(onlooker: View) -> Remark:
    assert onlooker.ending
    moral = worded(_MORAL[onlooker.ending], onlooker)
    next_time = _("Swap sides for the rematch: each of you knows what the other is afraid of.")
    if missed := _never_came_up(onlooker):
        words = _("Not played this time: {topics}. The lessons under Learn teach the rest.")
        next_time = words.format(topics=", ".join(missed))
    return Remark(_("Your first game is behind you"), f"{moral}\n{next_time}")


def _never_came_up(onlooker: View) -> list[str]:
    events = list(chain(*onlooker.past_turns, onlooker.this_turn))
    played = (card for it in events if it.kind == "play" for card in it.cards)
    seen = {*(it.kind for it in events), *(onlooker.setup.cards[it].type for it in played)}
    return [_(name) for topic, name in _TOPICS.items() if topic not in seen]
