version: 1
title: Still simmering
summary: Win this turn.
picture: cards/creeping-mist
seat: witch
difficulty: medium
position:
  scenario: welcome
  turn: 17
  witch_is: blue-1
  villagers:
    blue-1: {favors: 2, clues: 3, pawn: hunter}
    blue-2: {dead: true}
    green-1: {clues: 1}
    green-2: {dead: true}
    green-3: {secrets: 2, pawn: hunter}
    red-1: {favors: 1, secrets: 2}
    red-3: {secrets: 1, clues: 2, pawn: hunter}
  witch:
    influence: 4
    hand: [blood-moon]
    deck: [magpie, tangled-paths, magpie, restless-dreams, tangled-paths]
    brews: [{card: creeping-mist, secrets: 2}]
  hunter:
    influence: 3
    hand: [parish-scribe, watchtower]
    deck: [church-tithe, loose-tongue, house-arrest]
steps:
  - say: You are the Castaway, and Blood Moon is still in your hand. Win this turn.
    task:
      goal: win
      hints:
        - Playing and activating Blood Moon takes two pawns. A brew takes none, once it is charged.
        - The Herbalist’s 2 {secrets} secrets may go on the brew, whatever her badge says.
      solution:
        [visit green-1, put brew-1, put brew-1, skip, consume brew-1, ready blue-1,
         ritual blue-1 familiar]
moral:
  - A brew takes secrets of any colour, and gives them back without a pawn.
