version: 1
title: The open road
summary: Win this turn.
picture: cards/crossroads
seat: witch
difficulty: easy
position:
  scenario: welcome
  turn: 13
  witch_is: green-3
  villagers:
    blue-2: {secrets: 2, pawn: hunter}
    blue-3: {clues: 2}
    green-1: {favors: 1, secrets: 1, clues: 1}
    green-3: {favors: 2, clues: 3, pawn: hunter}
    red-1: {clues: 1}
    red-2: {secrets: 1, pawn: hunter}
  witch:
    influence: 2
    hand: [magpie]
    deck: [tangled-paths, magpie, restless-dreams, tangled-paths]
  hunter:
    influence: 3
    hand: [parish-scribe, watchtower]
    deck: [church-tithe, loose-tongue, house-arrest]
steps:
  - say: You are the Beekeeper, and his pawns stand in your way. Win this turn.
    task:
      goal: win
      hints:
        - Readying the Ferryman would leave you a pawn short. Three villagers have a green badge.
        - Visit the Magistrate, and give the Beekeeper the {secrets} secret.
      solution: [visit red-1, put green-3, skip, ready green-3, ritual green-3 familiar]
moral:
  - Three villagers send tokens to each colour. While one of them is free, a secret can still reach you.
