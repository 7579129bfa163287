version: 1
title: A penny short
summary: Win this turn.
picture: cards/crossed-palms
seat: witch
difficulty: medium
position:
  scenario: welcome
  turn: 15
  witch_is: blue-3
  villagers:
    blue-1: {favors: 1, secrets: 1}
    blue-3: {favors: 2, clues: 3, pawn: hunter}
    green-1: {secrets: 2, clues: 1}
    green-2: {secrets: 1, pawn: hunter}
    green-3: {dead: true}
    red-1: {clues: 2}
    red-3: {secrets: 2, pawn: hunter}
  witch:
    hand: [whispers-at-the-well, magpie]
    deck: [tangled-paths, magpie, restless-dreams, tangled-paths]
  hunter:
    influence: 3
    hand: [parish-scribe, watchtower]
    deck: [church-tithe, loose-tongue, house-arrest]
steps:
  - say: You are the Fishwife, and your dial is empty. Win this turn.
    task:
      goal: win
      hints:
        - Whispers at the Well would do it, but there is no pawn to spare for influence. Read the villagers’ skills.
        - The Blacksmith plays a card for 1 less.
      solution:
        [visit red-2, put green-1, use, play whispers-at-the-well, colour blue, ready blue-3,
         ritual blue-3 familiar]
moral:
  - A visit that plays a card is two actions in one, and the Blacksmith even helps to pay.
