version: 1
title: Under her thumb
summary: Survive her next turn.
picture: cards/evil-eye
seat: hunter
difficulty: easy
position:
  scenario: welcome
  turn: 14
  witch_is: red-2
  villagers:
    blue-1: {secrets: 1, pawn: witch}
    blue-2: {clues: 2, favors: 1}
    green-1: {secrets: 2, pawn: familiar}
    red-1: {clues: 2}
    red-2: {favors: 2, secrets: 1, clues: 1, pawn: witch}
  hunter:
    influence: 1
    cleared: [blue-3, green-2, green-3]
    deck: [church-tithe, parish-scribe, church-tithe, parish-scribe]
  witch:
    influence: 2
    hand: [magpie]
    deck: [whispers-at-the-well, tangled-paths, magpie, tangled-paths]
steps:
  - say: The Blacksmith has 2 {favors} favors, and her pawn guards him. Survive her next turn.
    task:
      goal: survive
      hints:
        - Readying him costs a {clues} clue, which leaves too few red ones for a raid.
        - Visit the Fishwife for a red clue. Then ready the Blacksmith, raid him, and take a favor.
      solution: [visit blue-3, put red-1, ready red-2, raid red-2, favor, end]
moral:
  - Her pawn does not stop a raid. It makes it cost one more pawn, and one more clue.
