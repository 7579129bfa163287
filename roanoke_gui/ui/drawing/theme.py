"""Colours and sizes. Lengths are in units: pixels of a 1280×720 window."""

from typing import Final

Colour = tuple[int, int, int] | tuple[int, int, int, int]

WIDTH: Final = 1280
HEIGHT: Final = 720
SMALLEST_WINDOW: Final = (1024, 576)
LARGEST_WINDOW: Final = (7680, 4320)
SMALLEST_TEXT: Final = 14
LARGE_TEXT: Final = 1.25

INK: Final = (33, 26, 23)
PAPER: Final = (240, 228, 200)
VELLUM: Final = (253, 247, 230)  # to be written on
OLD_PAPER: Final = (220, 203, 163)
FADED: Final = (190, 172, 142)
GOLD: Final = (242, 191, 85)  # "you may"
BRIGHT_GOLD: Final = (255, 214, 120)
WHITE: Final = (255, 255, 255)  # the keyboard's focus
ALARM: Final = (255, 164, 140)
TABLE: Final = (66, 50, 38)
BLACK: Final = (14, 10, 9)
NIGHT: Final = (24, 18, 17)
PANEL: Final = (38, 28, 25)
SLATE: Final = (66, 46, 34)
LIGHT_SLATE: Final = (92, 64, 42)
DARK_WOOD: Final = (58, 36, 23)
WOOD: Final = (98, 61, 35)
LIT_WOOD: Final = (122, 77, 41)
PALE_WOOD: Final = (176, 126, 72)
OCHRE: Final = (196, 134, 48)
EDGE: Final = (128, 98, 66)
SEPIA: Final = (92, 68, 48)  # quiet words on paper
RUBRIC: Final = (140, 40, 30)  # words that stand out on paper
SHADOW: Final = (0, 0, 0, 130)
HOLLOW: Final = (0, 0, 0, 70)
VIOLET: Final = (39, 34, 56)
VIOLET_EDGE: Final = (95, 83, 140)
LILAC: Final = (207, 195, 234)
UPKEEP_RED: Final = (150, 45, 32)
LIFT_BLUE: Final = (30, 84, 112)
GRAINED: Final = (PAPER, VELLUM, OLD_PAPER)

# What each light pen writes in, on paper.
ON_PAPER: Final[dict[Colour, Colour]] = {
    PAPER: INK,
    OLD_PAPER: SEPIA,
    FADED: SEPIA,
    GOLD: RUBRIC,
    ALARM: RUBRIC,
}

# Dark enough to carry paper-coloured text.
VILLAGE: Final = {"blue": (34, 90, 109), "green": (66, 96, 40), "red": (148, 52, 36)}
VILLAGE_EDGE: Final = {"blue": (47, 114, 136), "green": (93, 127, 58), "red": (168, 64, 46)}
VILLAGE_LIGHT: Final = {"blue": (169, 205, 208), "green": (195, 209, 154), "red": (240, 190, 165)}
SEAT: Final = {"witch": (40, 104, 68), "hunter": (156, 52, 36)}
BOARD: Final = {"witch": (27, 40, 33), "hunter": (44, 30, 27)}
BOARD_EDGE: Final = {"witch": (47, 90, 64), "hunter": (104, 50, 40)}
SPACE: Final = {"witch": (41, 62, 49), "hunter": (68, 43, 37)}
