version: 1
title: Lay a decoy
summary: Use charms and enchantments to make the hunter blunder.
seat: witch
position:
  scenario: welcome
  turn: 9
  witch_is: red-2
  villagers:
    blue-1: {dead: true}
    green-3: {clues: 1}
    red-1: {clues: 1}
    red-2: {favors: 1, clues: 3}
    red-3: {secrets: 5, clues: 4}
  witch:
    influence: 5
    hand: [whispers-at-the-well, restless-dreams]
    deck: [magpie, creeping-mist, tangled-paths, magpie, creeping-mist]
  hunter:
    influence: 1
    hand: [watchtower, parish-scribe]
    deck: [church-tithe, loose-tongue, house-arrest, watchtower]
steps:
  - say: The hunter can eliminate any villager with 3 {clues} clues. You are the Blacksmith, and your {favors} favor gives you away.
    point: [villager:red-2]
  - say: Lay a decoy with a charm, a card that works once. Play Whispers at the Well, and choose red.
    do: [play whispers-at-the-well, colour red]
    otherwise: Whisper among the red villagers, where both you and your decoy live.
  - say: An enchantment stays in play. Play Restless Dreams.
    do: [play restless-dreams]
  - say: Two {favors} favors will make the Baker look like the witch. Visit him, and convert twice.
    do: [visit red-3, convert, convert]
    otherwise: A decoy works only if you seem to care about him most.
  - say: Put the 2 {secrets} secrets on any blue villagers, then end your turn.
    do: [put blue-*, put blue-*, end]
    reply:
      [raid red-2, take red-2, take red-2, take red-2, favor, ready red-3, eliminate red-3, end]
  - say: His raid spent 3 {clues} clues to take your {favors} favor, but he killed the decoy! If a third innocent dies, you win.
    point: [villager:red-2, progress:witch]
  - say: Each turn opens with upkeep, when some cards work for free. Click Restless Dreams, then any villager.
    do: [use enchantment-1, put *]
    otherwise: It costs nothing, so use it.
  - say: Later, you have Blood Moon, which a pawn activates. Make the Carpenter a decoy with 2 {favors} favors, then end your turn.
    position:
      scenario: welcome
      turn: 15
      pawns: 1
      witch_is: red-2
      villagers:
        blue-1: {dead: true}
        blue-3: {secrets: 1, pawn: hunter}
        green-2: {favors: 1, clues: 4}
        red-1: {secrets: 1, clues: 1}
        red-2: {favors: 1, secrets: 2, clues: 3}
        red-3: {dead: true}
      witch:
        influence: 1
        deck: [magpie, creeping-mist, tangled-paths, magpie, creeping-mist]
        discard: [whispers-at-the-well]
        enchantments: [restless-dreams, blood-moon]
      hunter:
        influence: 2
        hand: [watchtower, parish-scribe]
        deck: [church-tithe, loose-tongue, house-arrest, watchtower]
    task:
      goal: decoy
      decoy: green-2
      hints:
        - The Carpenter needs 3 {secrets} secrets, and then a visit.
        - Drop a pawn on Blood Moon, and give the Carpenter all 3 secrets. Then visit the Carpenter, and convert.
      solution:
        [activate enchantment-2, put green-2, put green-2, put green-2, visit green-2 familiar,
         convert, put blue-2, end]
    reply: [ready green-2, eliminate green-2]
moral:
  - The hunter sees every token, so spread your {favors} favors over more than one villager.
  - You also win if he eliminates three innocents.
