"""How hard and how long each chapter is, and how its characters play, in simulated games.

A `skilled` stand-in plays for the player, with the rewards that it would have won by then, picked
at random. It does not try for the feats. The status is 1 if a game did not end or a feat was
never done.
"""

import argparse
import statistics
import sys
import time
from collections import Counter, defaultdict
from random import Random
from typing import Final, NamedTuple

from rules.base.terms import OPPONENT, VILLAGERS, Seat
from rules.bots.players import STRENGTHS, Bot, make_bot, make_character
from rules.bots.scripts import load
from rules.bots.style import STYLES
from rules.campaigns.chapters import chapter_setup
from rules.campaigns.feats import is_done
from rules.campaigns.rewards import Swap, deck_after, offers, replaceable
from rules.content.campaigns import Campaign
from rules.content.library import stock_library
from rules.content.scenarios import Deck
from rules.content.setup import Setup
from rules.core.view import View
from rules.game import new_game
from rules.simulation.estimates import rate
from rules.simulation.games import MOST_TURNS

FIRST_AIM, LAST_AIM = 0.85, 0.35
# A guess at the pace of a player who knows the rules, in seconds each. Nobody has been timed.
SECONDS: Final = {"actions": 15, "answers": 4, "opposing turns": 20}
STORY_SECONDS: Final = 120
LIBRARY: Final = stock_library()


class Played(NamedTuple):
    end: View
    minutes: float


def deck_by_then(campaign: Campaign, chapter_id: str, chance: Random) -> Deck:
    swaps: list[Swap] = []
    for earlier in list(campaign.chapters)[: list(campaign.chapters).index(chapter_id)]:
        deck = deck_after(LIBRARY, campaign, swaps)
        if offered := offers(LIBRARY, campaign, earlier, deck):
            taken = chance.choice(offered)
            given_up = chance.choice(replaceable(LIBRARY, campaign, deck, taken))
            swaps.append(Swap(taken=taken, given_up=given_up))
    return deck_after(LIBRARY, campaign, swaps)


def play(setup: Setup, player: Seat, opponent: Bot, seed: int) -> Played:
    bots = {player: make_bot("skilled", 2 * seed), OPPONENT[player]: opponent}
    game, count = new_game(setup, seed), Counter[str]()
    while (seat := game.to_move) and (view := game.view(seat)).turn <= MOST_TURNS:
        move = bots[seat].choose(view, choices := game.choices())
        assert view.decision
        if seat != player:
            count["opposing turns"] += move.verb == "end"
        elif len(choices) > 1:
            count["actions" if view.decision.kind == "action" else "answers"] += 1
        game.apply(move)
    seconds = STORY_SECONDS + sum(count[what] * each for what, each in SECONDS.items())
    return Played(game.view("onlooker"), seconds / 60)


def play_chapter(campaign: Campaign, chapter_id: str, seed: int) -> Played:
    chapter = campaign.chapters[chapter_id]
    deck = deck_by_then(campaign, chapter_id, Random(seed))
    style = STYLES[LIBRARY.characters[chapter.opponent].style]
    opponent = make_character(chapter.strength, 2 * seed + 1, style)
    return play(chapter_setup(LIBRARY, campaign, chapter_id, deck), campaign.side, opponent, seed)


def report_chapters(campaign: Campaign, wanted: list[str], seeds: range) -> bool:
    """True if every game ended and every feat was done."""
    sound = True
    for number, (chapter_id, chapter) in enumerate(campaign.chapters.items()):
        if wanted and chapter_id not in wanted:
            continue
        began = time.process_time()
        games = [play_chapter(campaign, chapter_id, seed) for seed in seeds]
        wins = rate(sum(it.end.winner == campaign.side for it in games), len(games))
        aim = FIRST_AIM + (LAST_AIM - FIRST_AIM) * number / max(1, len(campaign.chapters) - 1)
        unended = sum(it.end.winner is None for it in games)
        feat = chapter.feat
        feats = sum(is_done(feat, it.end, campaign.side) for it in games) if feat else None
        turns = [it.end.turn for it in games]
        assert wins
        print(
            f"| {number + 1} | {chapter.name} | {aim:.0%} "
            f"| {wins.value:.0%} ({100 * wins.low:.0f}–{100 * wins.high:.0f}) | {feats} "
            f"| {unended} | {statistics.median(turns):.0f} | {max(turns)} "
            f"| {statistics.median(it.minutes for it in games):.0f} "
            f"| {time.process_time() - began:.0f} |",
            flush=True,
        )
        sound &= not unended and feats != 0
    return sound


def habits(end: View, side: Seat) -> dict[str, float]:
    """Events are counted for each ten of that side's turns."""
    events = [it for turn in (*end.past_turns, end.this_turn) for it in turn if it.seat == side]
    kinds, tens = Counter(it.kind for it in events), max(1, end.turn // 2) / 10
    shown = ("play", "consume") if side == "witch" else ("play", "raid", "eliminate")
    found = {kind: kinds[kind] / tens for kind in shown}
    if side == "witch":
        assert end.witch_is
        on_all = sum(load(end, villager) for villager in VILLAGERS)
        found["% of tokens on decoys"] = 100 * (1 - load(end, end.witch_is) / max(1, on_all))
    return found


def _mean(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.1f} ± {margin:.1f}"


def report_characters(seeds: range) -> None:
    """Each at the strength of `skilled`, with their own deck, in the standard game."""
    for character in LIBRARY.characters.values():
        setup = LIBRARY.setup("standard", decks={character.side: character.deck})
        seen = defaultdict(list)
        for seed in seeds:
            bot = make_character(STRENGTHS["skilled"], 2 * seed + 1, STYLES[character.style])
            end = play(setup, OPPONENT[character.side], bot, seed).end
            for habit, value in habits(end, character.side).items():
                seen[habit].append(value)
        means = (f"{habit} {_mean(values)}" for habit, values in seen.items())
        print(f"{character.name} ({character.style}): {', '.join(means)}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", help="their ids; by default, all")
    parser.add_argument("--games", type=int, default=50, help="for each chapter or character")
    parser.add_argument("--seed", type=int, default=10_000, help="the first; tune below 10,000")
    parser.add_argument("--characters", action="store_true", help="report their styles instead")
    args = parser.parse_args()
    if unknown := set(args.chapters) - set(LIBRARY.chapters):
        parser.error(f"no such chapter: {', '.join(sorted(unknown))}")
    seeds = range(args.seed, args.seed + args.games)
    if args.characters:
        report_characters(seeds)
        return 0
    print("| | chapter | aim | wins (95%) | feats | unended | turns | most | minutes | CPU s |")
    sound = [report_chapters(it, args.chapters, seeds) for it in LIBRARY.campaigns.values()]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
