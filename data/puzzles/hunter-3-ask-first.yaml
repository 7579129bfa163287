version: 1
title: Ask before you knock
summary: Survive her next turn.
picture: cards/door-to-door
seat: hunter
difficulty: medium
position:
  scenario: welcome
  turn: 22
  witch_is: green-3
  villagers:
    blue-1: {favors: 2, secrets: 1}
    blue-2: {secrets: 2, pawn: witch}
    blue-3: {clues: 3}
    green-1: {clues: 2, pawn: witch}
    green-2: {clues: 1}
    green-3: {favors: 2, secrets: 1}
    red-2: {favors: 2, secrets: 2}
    red-3: {clues: 2, secrets: 1, pawn: familiar}
  hunter:
    influence: 1
    cleared: [blue-2, blue-3, green-1, green-2, red-1, red-3]
    deck: [church-tithe, parish-scribe, church-tithe, parish-scribe]
  witch:
    influence: 2
    hand: [magpie]
    deck: [whispers-at-the-well, tangled-paths, magpie, tangled-paths]
steps:
  - say: All three of your suspects have 2 {favors} favors. Survive her next turn, whichever she is.
    task:
      goal: survive
      hints:
        - You cannot pay for three raids. Find a visit that both clears a suspect and pays for a raid.
        - Visit the Fishwife, for {evidence} evidence and a red {clues} clue. Exonerate, then raid the two who are left.
      solution:
        [visit blue-3, put red-1, exonerate, raid green-3, take green-2, favor, raid red-2,
         take red-1, favor, end]
moral:
  - Exonerating takes no pawn, so do it before you choose where your pawns go.
