version: 1
title: Stop the ritual
summary: See what a wrong guess costs, then raid her just in time.
seat: hunter
position:
  scenario: welcome
  turn: 10
  witch_is: green-3
  villagers:
    blue-2: {favors: 1, clues: 3}
    blue-3: {clues: 3, secrets: 1}
    green-1: {clues: 2}
    green-3: {favors: 1, secrets: 2, clues: 2}
    red-2: {favors: 1, clues: 2}
  witch: &witch
    influence: 1
    hand: [magpie]
    deck: [tangled-paths, magpie, creeping-mist, tangled-paths]
  hunter:
    influence: 2
    cleared: [blue-1, red-3]
    deck: &deck [church-tithe, parish-scribe, church-tithe, parish-scribe]
steps:
  - say: This is only a lesson, so risk a wild guess. Drop a pawn on Eliminate, and pick the Ferryman.
    do: [eliminate blue-2]
    otherwise: Just this once, gamble on the Ferryman.
  - say: He was innocent, and every {clues} clue in the village is gone. A third such death would lose you the game.
    point: [villager:blue-2, progress:witch]
  - say: Later, the Beekeeper has the 2 {favors} favors for a ritual, and the witch’s pawn for a shield. Ready her, for 1 {clues} clue.
    do: [ready green-3]
    otherwise: You cannot touch the Beekeeper while the witch’s pawn is there.
    position:
      scenario: welcome
      turn: 14
      pawns: 2
      witch_is: green-3
      villagers:
        blue-2: {dead: true}
        green-1: {clues: 2}
        green-2: {clues: 1}
        green-3: {favors: 2, clues: 1, pawn: witch}
        red-2: {favors: 1, secrets: 1}
      witch: *witch
      hunter: {influence: 2, cleared: [blue-1, red-3], deck: *deck}
  - say: A raid takes a {favors} favor away. Drop a pawn on the Beekeeper, and choose Raid.
    do: [raid green-3]
    otherwise: Only a raid will take a favor away.
  - say: Raiding a green villager costs 3 {clues} clues from the green villagers. Click them to pay.
    do: [take green-*, take green-*, take green-*]
  - say: Later still, two villagers have 2 {favors} favors. Stop the ritual, then end your turn.
    position:
      scenario: welcome
      turn: 18
      witch_is: green-3
      villagers:
        blue-2: {dead: true}
        blue-3: {clues: 1, secrets: 1, pawn: witch}
        green-1: {clues: 2}
        green-3: {favors: 2, secrets: 1}
        red-2: {favors: 2}
        red-3: {clues: 3, pawn: witch}
      witch: *witch
      hunter: {influence: 2, cleared: [blue-1, red-3, red-2], deck: *deck}
    task:
      goal: survive
      hints:
        - The Blacksmith is cleared, so only the Beekeeper matters. A raid on her needs one more green {clues} clue.
        - Visit the Blacksmith or the Magistrate, for a green clue. Then raid the Beekeeper, and take a favor.
      solution: [visit red-2, put green-1, raid green-3, favor, gain, end]
  - say: You have cleared 7 of 8, and the last suspect card is the dead Ferryman’s. That leaves the Beekeeper, so eliminate her this turn!
    position:
      scenario: welcome
      turn: 24
      witch_is: green-3
      villagers:
        blue-2: {dead: true}
        blue-3: {clues: 2}
        green-3: {favors: 2, clues: 3, pawn: witch}
        red-2: {favors: 2, secrets: 1}
        red-3: {clues: 1, secrets: 2, pawn: witch}
      witch: *witch
      hunter:
        influence: 2
        cleared: [blue-1, red-3, red-2, blue-3, green-1, green-2, red-1]
        deck: *deck
    task:
      goal: win
      hints:
        - You cannot eliminate a villager under the witch’s pawn, and readying costs a {clues} clue. The Beekeeper needs one to spare.
        - Visit the Blacksmith, and put the clue on the Beekeeper. Then ready her, and eliminate her.
      solution: [visit red-2, put green-3, ready green-3, eliminate green-3]
moral:
  - Before you end a turn, look for 2 {favors} favors on anyone you have not cleared.
  - A raid takes one favor, or all of a villager’s {secrets} secrets.
