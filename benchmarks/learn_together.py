"""How long Learn together lasts: turns, choices and words in simulated games."""

import statistics
import sys
from collections import Counter
from typing import Final

from roanoke_gui.platform.settings import Settings
from roanoke_gui.session.guide.alerts import win_at_hand
from roanoke_gui.session.guide.aloud import at_the_curtain, last_word
from roanoke_gui.session.guide.ideas import remark_on
from roanoke_gui.session.guide.opening import lead_in
from roanoke_gui.session.guide.pupil import Pupil, guided_match
from rules.bots import make_bot

# A guess at a newcomer's pace, in seconds each. Nobody has been timed.
SECONDS: Final = {"words": 0.3, "led moves": 2, "actions": 10, "answers": 3, "turns": 10}
WELCOME_SECONDS: Final = 60


def play(seed: int, level: str) -> tuple[Counter[str], str]:
    match, count, last = guided_match({}, seed), Counter[str](), ""
    bots = {seat: make_bot(level, seed) for seat in match.names}
    while seat := match.to_move:
        if match.turn > count["turns"]:
            count["turns"] = match.turn
            aloud = at_the_curtain(match.view("onlooker"))
            count["words"] += len(f"{aloud.heading} {aloud.words}".split()) if aloud else 0
        pupil = Pupil(match, seat, Settings)
        pupil.take_turn(())
        view = match.view(seat)
        if view.decision is None:
            continue
        if lead := lead_in(match.game):
            words, move, kind = f"{lead.step.heading} {lead.step.words}", lead.ahead[0], "led moves"
            if words != last:
                pages = lead.step.read_first
                count["words"] += sum(len(f"{it.heading} {it.words}".split()) for it in pages)
                count["led moves"] += len(pages)  # each is a press of Next
        else:
            remark = remark_on(view, lambda: match.views_so_far(match.movers_view().seat))
            words = f"{remark.heading} {remark.words}" if remark else ""
            win = win_at_hand(view)  # a win that is pointed out is taken
            move = win.moves[0] if win else bots[seat].choose(view, view.decision.moves)
            kind = "actions" if view.decision.kind == "action" and move.verb != "end" else "answers"
        count["words"] += len(words.split()) * (words != last)
        count[kind] += 1
        last = words
        pupil.play([move])
    end = match.view("onlooker")
    count["words"] += len(last_word(end).words.split())
    seconds = WELCOME_SECONDS + sum(count[what] * each for what, each in SECONDS.items())
    count["minutes"] = round(seconds / 60)
    return count, str(end.ending)


def main(games: int, level: str) -> None:
    print(f"{games} games, {level} against {level}")
    results = [play(seed, level) for seed in range(100, 100 + games)]
    for what in (*SECONDS, "minutes"):
        low, median, high = statistics.quantiles(count[what] for count, _ending in results)
        print(f"{what}: median {median:.0f}, middle half {low:.0f} to {high:.0f}")
    print(dict(Counter(ending for _count, ending in results)))


if __name__ == "__main__":
    for each in ("novice", "skilled"):
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 40, each)
