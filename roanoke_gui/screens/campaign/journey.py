"""One campaign together with the player's progress in it, which is what its screens work on."""

from roanoke_gui.session.characters import nearest_level
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record, Rival
from roanoke_gui.storage import content
from roanoke_gui.storage.campaign_progress import CampaignProgress
from rules.base.language import pgettext
from rules.campaigns import rewards
from rules.campaigns.chapters import chapter_setup, strength_at
from rules.content.campaigns import Character
from rules.content.scenarios import Deck
from rules.content.setup import Setup
from rules.game import new_game


def told(text: str) -> str:
    """A campaign's or a character's own words, in the player's language."""
    return text and pgettext("campaign", text)


class Journey:
    def __init__(self, campaign_id: str, progress: CampaignProgress) -> None:
        self.id, self.progress, self.library = campaign_id, progress, content.library()
        self.campaign = self.library.campaigns[campaign_id]
        self.chapters = self.campaign.chapters

    def is_won(self, chapter: str) -> bool:
        return chapter in self.progress.saved.won

    def has_feat(self, chapter: str) -> bool:
        return chapter in self.progress.saved.feats

    def next_chapter(self) -> str:
        """The first that is not yet won, or else the last."""
        return next((it for it in self.chapters if not self.is_won(it)), list(self.chapters)[-1])

    def is_open(self, chapter: str) -> bool:
        return self.is_won(chapter) or chapter == self.next_chapter()

    def number(self, chapter: str) -> int:
        return list(self.chapters).index(chapter) + 1

    def name(self, chapter: str) -> str:
        return pgettext("scenario", self.chapters[chapter].name)

    def opponent(self, chapter: str) -> Character:
        return self.library.characters[self.chapters[chapter].opponent]

    def strength(self, chapter: str) -> float:
        """The opponent's, at the difficulty that is chosen now."""
        return strength_at(self.chapters[chapter], self.progress.saved.difficulty)

    def win(self, chapter: str, with_feat: bool) -> None:
        self.progress.win(chapter, with_feat)
        if all(map(self.is_won, self.chapters)):
            self.progress.finish()

    def deck(self) -> Deck:
        return rewards.deck_after(self.library, self.campaign, self.progress.saved.swaps.values())

    def offers(self, chapter: str) -> list[str]:
        """The cards still to be picked from, for having won it."""
        if not self.is_won(chapter) or chapter in self.progress.saved.swaps:
            return []
        return rewards.offers(self.library, self.campaign, chapter, self.deck())

    def setup(self, chapter: str) -> Setup:
        return chapter_setup(self.library, self.campaign, chapter, self.deck())

    def new_match(self, chapter: str, player: str, helped: bool) -> Match:
        record = Record(names={self.campaign.side: player}, chapter=chapter, help=helped)
        match = Match(new_game(self.setup(chapter)), record=record)
        self.seat_opponent(match)
        return match

    def seat_opponent(self, match: Match) -> None:
        """At the difficulty that is chosen now, whatever it was when the game began."""
        assert match.record.chapter
        chapter, character = (
            self.chapters[match.record.chapter],
            self.opponent(match.record.chapter),
        )
        strength = self.strength(match.record.chapter)
        match.amend(
            computer={character.side: nearest_level(strength)},
            character=Rival(
                id=chapter.opponent, name=character.name, style=character.style, strength=strength
            ),
        )
