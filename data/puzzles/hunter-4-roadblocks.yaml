version: 1
title: Close the roads
summary: Survive her next turn.
picture: cards/palisade-gate
seat: hunter
difficulty: medium
position:
  scenario: welcome
  turn: 16
  witch_is: green-2
  villagers:
    blue-1: {secrets: 2, favors: 1, pawn: witch}
    blue-2: {dead: true}
    blue-3: {secrets: 1, pawn: witch}
    green-2: {favors: 2}
    red-3: {secrets: 2, pawn: familiar}
  hunter:
    influence: 2
    cleared: [red-1, green-1]
    deck: [church-tithe, parish-scribe, church-tithe, parish-scribe]
  witch:
    hand: [whispers-at-the-well]
    deck: [magpie, tangled-paths, magpie, tangled-paths]
steps:
  - say: A wrong guess has cost you every {clues} clue, and the Carpenter has 2 {favors} favors. Survive her next turn.
    task:
      goal: survive
      hints:
        - A pawn on the Carpenter stops the ritual, unless a {secrets} secret reaches her. Who could send one?
        - Visit the Carpenter, the Magistrate and the Blacksmith.
      solution:
        [visit green-2, put blue-1, visit red-1, put green-2, skip, visit red-2,
         put green-2, end]
moral:
  - Pawns are walls. With no secret on her villager, she needs an open road to it.
