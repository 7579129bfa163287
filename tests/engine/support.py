"""Games for the engine's tests to look at."""

import json
import random
import re
from collections import Counter
from functools import cache

from rules import Game
from rules.base.terms import AUDIENCES, HOUSE_RULES
from rules.content.library import stock_library
from rules.content.twists import Twists
from rules.text.cards import card_text, type_help
from rules.text.log import log_lines
from rules.text.previews import label, preview
from rules.text.prompts import prompt


def game_at(*moves, **position):
    game = Game.from_position({"witch_is": "red-2"} | position)
    for move in moves:
        game.apply(move)
    return game


def game_with(changed_cards, **position):
    save = json.loads(game_at(**position).dumps())
    for card, fields in changed_cards.items():
        save["setup"]["cards"][card] |= fields
    return Game.loads(json.dumps(save))


def legal(game):
    return [str(move) for move in game.choices()]


def mover_view(game):
    return game.view(game.to_move)


def views(game):
    return [game.view(audience) for audience in AUDIENCES]


def random_move(game, chance):
    """A verb first, so that the rare ones get their turn."""
    verb = chance.choice(sorted({move.verb for move in game.choices()}))
    return chance.choice([move for move in game.choices() if move.verb == verb])


def random_play(game, seed, most_moves):
    """Yield the game at each decision and at its end. It is one game, changed in place."""
    chance = random.Random(seed)
    yield game
    for _ in range(most_moves):
        if game.winner:
            return
        game.apply(random_move(game, chance))
        yield game


def varied_game(seed):
    """Seed by seed, this goes through every scenario and every mix of house rules."""
    scenarios = sorted(stock_library().scenarios)
    switches = [rule for bit, rule in enumerate(HOUSE_RULES) if seed >> bit & 1]
    return Game.new(scenarios[seed // 3 % len(scenarios)], seed, house_rules=switches)


def crowded_game(seed):
    """A standard deal on a table whose supply is nearly empty, with rich players."""
    chance, position = random.Random(seed), Game.new("standard", seed).position()
    village = list(position["villagers"].values())
    for token, placed in (("clues", 28), ("secrets", 28), ("favors", chance.choice((2, 20)))):
        for _ in range(placed):
            chance.choice(village)[token] += 1
    position["villagers"][position["witch_is"]]["favors"] = 0
    for seat in ("witch", "hunter"):
        player = position[seat]
        player.update(influence=15, hand=player["deck"][:14], deck=player["deck"][14:])
    return Game.from_position(position | {"turn": 3, "familiar_pawn": True})


def position_with(card_id):
    """Its owner's turn, with one copy of the card in hand and others in play wherever it can be."""
    card = stock_library().cards[card_id]
    position = crowded_game(0).position()
    own = position[card.side]
    own["hand"] = [card_id]
    match card.type:
        case "brew":
            own["brews"] = [{"card": card_id, "secrets": card.charge}]
        case "location":
            own["locations"] = [{"card": card_id}] * 3
        case "ally" | "familiar" | "enchantment":
            own["allies" if card.type == "ally" else f"{card.type}s"] = [card_id] * 3
    for at, villager in enumerate(position["villagers"].values()):
        villager["secrets"] = at % 4
    opponent_pawn = "witch" if card.side == "hunter" else "hunter"
    position["villagers"]["blue-1"]["pawn"] = opponent_pawn
    if card.type == "investigation":
        for villager in position["villagers"].values():
            villager["investigation"] = card_id
    return position | {"turn": 3 if card.side == "witch" else 4, "familiar_pawn": None}


# Ways to the decisions and events that random play seldom finds.
RARE_LINES = {
    "double-bluff": ("play double-bluff", "target {witch}"),
    "grave-dust": ("consume brew-1", "keep false-trail"),
    "dawn-search": ("play dawn-search", "seize {hers}"),
    "parish-chest": ("activate location-1", "second", "keep bailiff"),
    "beacon-hill": ("activate location-1",),
}


def along_rare_line(card_id):
    """The game after each move of it."""
    position = position_with(card_id)
    position["witch"]["discard"] = ["false-trail"]
    position["hunter"]["deck"].append("bailiff")
    game = Game.from_position(position)
    for move in RARE_LINES[card_id]:
        game.apply(move.format(witch=position["witch_is"], hers=position["witch"]["hand"][0]))
        yield game.clone()


@cache
def specimens():
    """Games frozen at decisions of every kind: several for each seat, kind and card."""
    starts = [(varied_game(seed), 400) for seed in range(16)]
    starts += [(crowded_game(seed), 400) for seed in range(12)]
    starts += [(Game.from_position(position_with(card)), 40) for card in stock_library().cards]
    found, seen = [game for card in RARE_LINES for game in along_rare_line(card)], Counter()
    for seed, (start, moves) in enumerate(starts):
        for game in random_play(start, seed, moves):
            if game.winner is None:
                decision = mover_view(game).decision
                key = (game.to_move, decision.kind, decision.card)
                seen[key] += 1
                if seen[key].bit_count() == 1 or seen[key] % 40 == 0:
                    found.append(game.clone())
    return found


def all_texts(view):
    """Every sentence that a seat can be shown now."""
    yield from (line.text for line in log_lines(view.setup, view.this_turn))
    if view.decision:
        yield prompt(view)
        yield from (preview(view, move) for move in view.decision.moves)
        assert all(map(label, view.decision.moves))


def card_texts(card):
    return [*card_text(card), type_help(card)]


def assert_well_formed(sentence):
    assert re.fullmatch(r"[A-Z0-9].*[.?]", sentence), sentence
    slips = r"None|[{}|]|  | [.,:]|\.\.|\b[a-z]+-\d|\bthe the\b|[.?] [a-z]"
    wrong_number = r"\b1 (card|clue|secret|favor)s\b|\b([02-9]|\d\d+) (card|clue|secret|favor)\b"
    assert not re.search(f"{slips}|{wrong_number}", sentence), sentence


def twisted(**twists):
    library = stock_library()
    scenario = library.scenarios["standard"].model_copy(update={"twists": Twists(**twists)})
    return library.setup_of("standard", scenario)
