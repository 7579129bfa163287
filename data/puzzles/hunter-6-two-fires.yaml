version: 1
title: Two fires
summary: Survive her next turn.
picture: cards/ring-the-bell
seat: hunter
difficulty: hard
position:
  scenario: welcome
  turn: 20
  witch_is: blue-2
  villagers:
    blue-1: {clues: 2}
    blue-2: {favors: 2, secrets: 2, clues: 1}
    blue-3: {secrets: 1, pawn: witch}
    green-1: {secrets: 1, pawn: familiar}
    green-2: {favors: 1, pawn: witch}
    red-1: {favors: 3, secrets: 2, clues: 2}
  hunter:
    influence: 1
    cleared: [green-3, red-2, red-3]
    deck: [church-tithe, parish-scribe, church-tithe, parish-scribe]
  witch:
    influence: 2
    hand: [magpie]
    deck: [whispers-at-the-well, tangled-paths, magpie, tangled-paths]
steps:
  - say: The Ferryman and the Magistrate could both hold the ritual. Survive her next turn, whichever she is.
    task:
      goal: survive
      hints:
        - One raid will not stop the Magistrate, so he must be eliminated. Think what it does to your {clues} clues if he is innocent.
        - Raid the Ferryman first. Then visit the Castaway for a red clue, and eliminate the Magistrate.
      solution:
        [raid blue-2, take blue-2, favor, visit blue-1, put red-1, skip, eliminate red-1, end]
moral:
  - A wrong elimination can be the right move. Spend your clues before you risk them.
