version: 1
title: Red sky at night
summary: Win this turn.
picture: cards/blood-moon
seat: witch
difficulty: easy
position:
  scenario: welcome
  turn: 15
  witch_is: red-1
  villagers:
    blue-1: {dead: true}
    blue-3: {secrets: 1, pawn: hunter}
    green-1: {secrets: 2, pawn: hunter}
    green-2: {favors: 1, clues: 2}
    red-1: {favors: 2, clues: 3, pawn: hunter}
    red-3: {secrets: 3}
  witch:
    influence: 3
    hand: [creeping-mist]
    deck: [magpie, magpie, restless-dreams, tangled-paths]
    enchantments: [tangled-paths, blood-moon]
  hunter:
    influence: 3
    hand: [parish-scribe, watchtower]
    deck: [church-tithe, loose-tongue, house-arrest]
steps:
  - say: You are the Magistrate, and no free villager has a red badge. Win this turn.
    task:
      goal: win
      hints:
        - Visits are not your only source of {secrets} secrets. Look at what you played earlier.
        - Activate Blood Moon, and give the Magistrate a secret.
      solution: [activate enchantment-2, put red-1, skip, ready red-1, ritual red-1 familiar]
moral:
  - An enchantment laid in advance reaches any villager, however many he blocks.
