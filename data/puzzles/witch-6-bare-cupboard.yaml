version: 1
title: The bare cupboard
summary: Win this turn.
picture: cards/souring-milk
seat: witch
difficulty: hard
position:
  scenario: welcome
  house_rules: [no-moving-tokens]
  turn: 23
  witch_is: red-3
  villagers:
    blue-1: {dead: true}
    blue-2: {secrets: 3, clues: 1}
    blue-3: {secrets: 3, pawn: hunter}
    green-1: {secrets: 3, pawn: hunter}
    green-2: {secrets: 6}
    green-3: {secrets: 4, clues: 2}
    red-1: {secrets: 4, favors: 1}
    red-2: {secrets: 3}
    red-3: {favors: 2, clues: 3, pawn: hunter}
  witch:
    influence: 2
    deck: [magpie, tangled-paths, magpie, restless-dreams, tangled-paths]
    brews: [{card: creeping-mist, secrets: 4}]
  hunter:
    influence: 3
    hand: [parish-scribe, watchtower]
    deck: [church-tithe, loose-tongue, house-arrest]
steps:
  - say: You are the Baker. Win this turn, under a house rule that places no {secrets} secret while the supply is empty.
    task:
      goal: win
      hints:
        - The mist serves the villagers from left to right, and the Baker is eighth. The brew itself returns only 4 secrets to the supply.
        - Converting returns secrets too. Convert twice on the Carpenter before you consume the brew.
      solution:
        [visit green-2, convert, convert, skip, skip, consume brew-1, ready red-3,
         ritual red-3 familiar]
moral:
  - The supply is limited, and whatever you spend goes back to it. Sometimes that is the reason to spend.
