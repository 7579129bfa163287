version: 1
title: Lay a decoy
summary: Use charms and enchantments to make the hunter blunder.
picture: cards/whispers-at-the-well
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
  - id: 0
    say: The hunter can eliminate, or kill, a villager with 3 {clues} clues. You are the Blacksmith, and your {favors} favor gives you away.
    point: [villager:red-2]
  - id: 8
    say: "You need a decoy: an innocent who looks more like the witch than you do. The Baker has the {secrets} secrets for it."
    point: [villager:red-3]
  - id: 1
    say: A charm is a card that works once. Play Whispers at the Well on the red villagers.
    do: [play whispers-at-the-well, colour red]
    otherwise: Whisper among the red villagers, where both you and your decoy live.
  - id: 2
    say: An enchantment is a card that stays in play. Play Restless Dreams.
    do: [play restless-dreams]
  - id: 3
    say: With 2 {favors} favors, the Baker will look like the witch. Visit him, and convert twice.
    do: [visit red-3, convert, convert]
    otherwise: A decoy works only if you seem to care about him most.
  - id: 4
    say: Put the 2 {secrets} secrets on any blue villagers, then end your turn.
    do: [put blue-*, put blue-*, end]
    reply:
      [raid red-2, take red-2, take red-2, take red-2, favor, ready red-3, eliminate red-3, end]
  - id: 5
    say: In a raid he spent 3 {clues} clues to take your {favors} favor, and then he eliminated the decoy! If a third innocent dies, you win.
    point: [villager:red-2, progress:witch]
  - id: 6
    say: Each turn opens with upkeep, when some cards work for free. Click Restless Dreams, then any villager.
    do: [use enchantment-1, put *]
    otherwise: It costs nothing, so use it.
    outcome: Restless Dreams gives a {secrets} secret every turn, for as long as it stays.
  - id: 7
    meanwhile: You have played Blood Moon, and won a {favors} favor for yourself and for the Carpenter. The hunter has new {clues} clues.
    say: Drop a pawn on Blood Moon to activate it. Make the Carpenter a decoy with 2 {favors} favors, then end your turn.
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
    outcome: He took the bait, and a third innocent is dead. You win!
moral:
  - The hunter sees every token, so spread your {favors} favors over more than one villager.
  - You also win if he eliminates three innocents.
