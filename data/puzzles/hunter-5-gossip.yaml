version: 1
title: Twice the gossip
summary: Win this turn.
picture: cards/loose-tongue
seat: hunter
difficulty: hard
position:
  scenario: welcome
  turn: 18
  witch_is: green-3
  villagers:
    blue-1: {secrets: 1, pawn: witch}
    blue-2: {dead: true}
    blue-3: {favors: 2, pawn: witch}
    green-1: {favors: 1, secrets: 1, pawn: familiar}
    green-3: {favors: 2, secrets: 1}
    red-1: {clues: 2}
    red-2: {dead: true}
    red-3: {clues: 2}
  hunter:
    influence: 4
    cleared: [blue-1, blue-2, green-2, red-1, red-2, red-3]
    hand: [loose-tongue, loose-tongue]
    deck: [church-tithe, parish-scribe, church-tithe, parish-scribe]
  witch:
    influence: 2
    hand: [magpie]
    deck: [whispers-at-the-well, tangled-paths, magpie, tangled-paths]
steps:
  - say: Six innocents are cleared, and she blocks everyone with a red badge. Win this turn.
    task:
      goal: win
      hints:
        - Two visits must earn {evidence} evidence, which leaves one pawn for both of your cards.
        - Let the Carpenter play them, beside the Magistrate and the Baker. Then visit both.
      solution:
        [visit green-2, put blue-3, use, play loose-tongue, attach red-1, play loose-tongue,
         attach red-3, visit red-1, use, put green-2, skip, visit red-3, use, put blue-3,
         put blue-3, exonerate, exonerate]
moral:
  - The Carpenter turns influence into time, and an investigation acts before the clues are counted.
