version: 1
title: One thing leads to another
summary: Win this turn.
picture: cards/muddy-prints
seat: hunter
difficulty: easy
position:
  scenario: welcome
  turn: 16
  pawns: 2
  witch_is: green-2
  villagers:
    blue-1: {favors: 2, secrets: 1, pawn: witch}
    blue-3: {clues: 2}
    green-1: {clues: 1}
    green-2: {favors: 2, pawn: witch}
    green-3: {clues: 3}
    red-2: {favors: 1, secrets: 2}
    red-3: {secrets: 1, pawn: familiar}
  hunter:
    influence: 1
    cleared: [blue-2, blue-3, green-1, green-3, red-1, red-3]
    deck: [church-tithe, parish-scribe, church-tithe, parish-scribe]
  witch:
    influence: 2
    hand: [magpie]
    deck: [whispers-at-the-well, tangled-paths, magpie, tangled-paths]
steps:
  - say: Six innocents are cleared, and you have two pawns left. Win this turn.
    task:
      goal: win
      hints:
        - You need {evidence} evidence from both visits. The first can prepare the second.
        - Visit the Beekeeper, and give the {clues} clue to the Fishwife. Visit the Fishwife, and exonerate twice.
      solution: [visit green-3, put blue-3, use, visit blue-3, put red-1, exonerate, exonerate]
moral:
  - Clues stay when they earn evidence, so aim each visit at the villager you will visit next.
