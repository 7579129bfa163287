version: 1
title: Lay a decoy
summary: Use charms and enchantments to make the hunter blunder.
seat: witch
position:
  scenario: welcome
  turn: 9
  witch_is: red-3
  villagers:
    blue-1: {dead: true}
    green-3: {clues: 1}
    red-1: {clues: 1}
    red-2: {secrets: 2, clues: 4}
    red-3: {favors: 1, secrets: 1, clues: 3}
  witch:
    influence: 3
    hand: [whispers-at-the-well, restless-dreams]
    deck: [magpie, creeping-mist, tangled-paths, magpie, creeping-mist]
    enchantments: [blood-moon]
  hunter:
    influence: 1
    hand: [watchtower, parish-scribe]
    deck: [church-tithe, loose-tongue, house-arrest, watchtower]
steps:
  - say: The hunter can eliminate any villager with 3 {clues} clues. You are the Baker, and the only {favors} favor in town points right at you.
    point: [villager:red-3]
  - say: Give him a better suspect, starting with a charm, which works once. Play Whispers at the Well, and choose red.
    do: [play whispers-at-the-well, colour red]
    otherwise: Whisper among the red villagers, where both you and your decoy live.
  - say: Enchantments wait on this board, and some are set off by a pawn. Drop one on Blood Moon.
    do: [activate enchantment-1]
  - say: The innocent Blacksmith will be your decoy. Give him all 3 {secrets} secrets.
    do: [put red-2, put red-2, put red-2]
    otherwise: A decoy works only if you seem to care about him most.
  - say: One visit can make two {favors} favors. Visit the Blacksmith, and convert twice.
    do: [visit red-2, convert, convert]
    otherwise: With 2 favors, the Blacksmith will look ready for the ritual.
  - say: Put his {secrets} secret on any green villager.
    do: [put green-*]
  - say: His skill plays a card without another pawn, and for less. Drag Restless Dreams onto the table.
    do: [use, play restless-dreams]
    otherwise: A card played by a skill saves a whole action, so take it.
  - say: With 2 {favors} favors there, you may use a skill twice, but your hand is empty. Press Skip, then end your turn.
    do: [skip, end]
    reply: [ready red-2, eliminate red-2, gain, end]
  - say: He took the bait! His mistake cost him every {clues} clue, and if a third innocent dies, you win.
    point: [villager:red-2, progress:witch]
  - say: Each turn opens with upkeep, when some cards work for free. Click Restless Dreams, and put its {secrets} secret on any villager.
    do: [use enchantment-1, put *]
    otherwise: It costs nothing, so use it.
  - say: Later, he has clues on both you and the Carpenter. Get 2 {favors} favors onto the Carpenter, then end your turn.
    position:
      scenario: welcome
      turn: 15
      witch_is: red-3
      villagers:
        blue-1: {dead: true}
        blue-3: {secrets: 1, pawn: hunter}
        green-2: {favors: 1, secrets: 1, clues: 4}
        red-1: {secrets: 1, clues: 1}
        red-2: {dead: true}
        red-3: {favors: 1, secrets: 2, clues: 3}
      witch:
        influence: 1
        deck: [magpie, creeping-mist, tangled-paths, magpie, creeping-mist]
        discard: [whispers-at-the-well, blood-moon]
        enchantments: [restless-dreams]
      hunter:
        influence: 2
        hand: [watchtower, parish-scribe]
        deck: [church-tithe, loose-tongue, house-arrest, watchtower]
    task:
      goal: decoy
      decoy: green-2
      hints:
        - The Carpenter needs 2 more {secrets} secrets, and then a visit. Whose badge is green?
        - Visit the Ferryman, and give the Carpenter both secrets. Then visit the Carpenter, and convert.
      solution:
        [visit blue-2, put green-2, put green-2, skip, visit green-2, convert, put blue-2, skip,
         gain familiar, end]
    reply: [ready green-2, eliminate green-2]
moral:
  - The hunter sees every token, so spread your {favors} favors over more than one villager.
  - A charm works once. An enchantment stays until it is activated, or he lifts it.
  - You also win if he eliminates three innocents.
