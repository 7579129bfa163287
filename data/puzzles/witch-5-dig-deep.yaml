version: 1
title: Dig deep
summary: Win this turn.
picture: cards/knock-at-night
seat: witch
difficulty: hard
position:
  scenario: welcome
  turn: 21
  witch_is: blue-2
  villagers:
    blue-1: {favors: 1, secrets: 2}
    blue-2: {favors: 2, clues: 3, pawn: hunter}
    green-1: {secrets: 1, clues: 2}
    green-2: {dead: true}
    green-3: {secrets: 1, pawn: hunter}
    red-2: {favors: 1, clues: 1}
    red-3: {secrets: 2, pawn: hunter}
  witch:
    influence: 6
    deck: [magpie, tangled-paths, knock-at-night, knock-at-night]
  hunter:
    influence: 3
    hand: [parish-scribe, watchtower]
    deck: [church-tithe, loose-tongue, house-arrest]
steps:
  - say: You are the Ferryman, and two of the four cards in your deck remove a hunter’s pawn. Win this turn, however they lie.
    task:
      goal: win
      hints:
        - Drawing one card may miss, and so may drawing two. How many must you see to be sure?
        - The Magistrate shows you three. Keep Knock at Night, and play it.
      solution:
        [visit red-1, put green-1, use, keep knock-at-night, play knock-at-night, target blue-2,
         ritual blue-2 familiar]
moral:
  - Late in a game, count what your deck still holds. A sure thing beats a likely one.
