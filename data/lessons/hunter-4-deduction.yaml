version: 1
title: Name the witch
summary: Watch three of her turns, and work out who she is.
picture: cards/record-room
seat: hunter
position:
  scenario: welcome
  turn: 7
  witch_is: blue-1
  villagers:
    blue-1: {secrets: 2, clues: 2}
    green-2: {favors: 1, secrets: 1, clues: 2}
    red-3: {secrets: 6, clues: 2}
  witch:
    influence: 2
    hand: [false-trail, crossed-palms, whispers-at-the-well]
    deck: [magpie, tangled-paths, magpie, tangled-paths]
  hunter:
    influence: 2
    deck: &deck [church-tithe, parish-scribe, church-tithe, parish-scribe]
steps:
  - id: 0
    say: Nobody will tell you who she is this time. Watch three of her turns, and see whom she takes trouble over.
    reply:
      [visit red-1, put green-2, skip, visit red-3, convert, convert, put blue-1,
       put blue-1, skip, visit blue-2 familiar, put green-2, put green-2, skip, end]
  - id: 1
    say: A deputy will play your turns, and block the Castaway and the Carpenter. See what she does about it.
    point: [villager:blue-1, villager:green-2]
    reply:
      [visit blue-1, put red-1, skip, visit green-2, put blue-1, skip, visit red-2, put green-2,
       skip, end,
       ready blue-1, visit blue-1, convert, put red-2, skip, play false-trail familiar,
       take blue-1, put green-2, take blue-1, put green-2, take blue-1, put green-2, put green-2,
       put blue-1, end]
  - id: 2
    say: Your deputy will lay more {clues} clues. Then comes her third turn.
    reply:
      [visit red-3, put blue-1, put blue-1, skip, visit green-3, put blue-1, skip, visit blue-3,
       put red-3, skip, end,
       visit red-1, put green-2, skip, play whispers-at-the-well, colour blue,
       play crossed-palms familiar, put blue-1, end]
  - id: 3
    say: Your notebook shows what happened to each villager, turn by turn. Press Notes, and ask what she did, and what she left undone.
    notebook: true
  - id: 4
    say: No innocent has died, so a miss costs only your {clues} clues, and a good guess is worth it. Eliminate the one you suspect.
    task:
      goal: accuse
      hints:
        - A witch who can hold the ritual does so. Did anyone begin her turn with 2 {favors} favors, and no pawn in the way?
        - Tokens are cheap, but pawns and cards are dear. Whom did she ready, and whose {clues} clues did she move away?
      solution: [eliminate blue-1]
      verdicts:
        blue-1: "Right: she spent a pawn to ready the Castaway, and a card to shift his {clues} clues. The Baker could have won, and did not."
        green-2: The Carpenter was a decoy. The witch left her blocked, and even moved {clues} clues onto her.
        red-3: The Baker was a decoy. He began her second turn with 2 {favors} favors and no pawn, so as the witch he would have won.
  - id: 5
    meanwhile: This time you have eliminated two innocents. Three suspects are left, and one has just gained a second {favors} favor.
    say: Ready the blocked Herbalist and you could eliminate her, but now a miss loses the game. Survive the witch’s next turn, whoever she is.
    position:
      scenario: welcome
      turn: 22
      witch_is: red-2
      villagers:
        blue-1: {dead: true}
        blue-2: {favors: 1, secrets: 1, pawn: witch}
        green-1: {favors: 2, secrets: 1, clues: 4, pawn: witch}
        green-3: {dead: true}
        red-2: {favors: 1, secrets: 2}
      witch: {influence: 1, hand: [magpie], deck: [tangled-paths, magpie, tangled-paths]}
      hunter: {influence: 2, cleared: [blue-3, green-2, red-1, red-3], deck: *deck}
    task:
      goal: survive
      hints:
        - To eliminate is to bet, and this time you stake the game. What else do 3 {clues} clues buy?
        - Ready the Herbalist, raid her, and take a favor.
      solution: [ready green-1, raid green-1, favor, gain, end]
    outcome: "You stopped the ritual without a bet. That was wise: the Herbalist is innocent."
moral:
  - Whoever could have held the ritual, and did not, is innocent.
  - Suspect the one on whom she spends pawns and cards. It is a sign, not proof.
  - Eliminate on a good guess while a miss is cheap. After two, be sure, or have no other way.
