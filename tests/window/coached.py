"""A game with a blunder that any weights must see, and the coach's finished study of it."""

from rules import Game

CLEARED = ["blue-1", "blue-2", "blue-3", "green-1", "green-2", "green-3", "red-1"]


def thrown_away(witch_is="red-2"):
    """One exoneration would win. He spends his turn, ends it, and she holds the ritual."""
    game = Game.from_position(
        {
            "scenario": "standard",
            "witch_is": witch_is,
            "turn": 4,
            "villagers": {"red-2": {"favors": 3}, "red-3": {"favors": 3}},
            "hunter": {"cleared": CLEARED, "evidence": 3},
        }
    )
    for move in ("gain", "gain", "gain", "end", f"ritual {witch_is}"):
        game.apply(move)
    return game


def studied(driver):
    drawing, driver.drawing = driver.drawing, False
    while driver.scene.cursor.analysis.progress < 1:
        driver.send()
    driver.drawing = drawing
    return driver.send()


def coached(driver, game, **record):
    """As from the ending screen."""
    driver.start(game, **record).key("escape")
    driver.app.go.coach(driver.match)
    return studied(driver)
