version: 1
title: Brews and familiars
summary: Play cards, empower a familiar and charge a brew.
seat: witch
position:
  scenario: welcome
  turn: 5
  witch_is: red-2
  villagers:
    blue-2: {secrets: 1, clues: 1}
    green-2: {secrets: 2}
    red-2: {secrets: 2}
  witch:
    hand: [creeping-mist, magpie]
    deck: [tangled-paths, whispers-at-the-well, blood-moon, restless-dreams, magpie]
  hunter:
    influence: 2
    hand: [watchtower, parish-scribe]
    deck: [church-tithe, loose-tongue, house-arrest, watchtower, church-tithe]
steps:
  - say: Now you are the Blacksmith, and your cards cost {influence} influence. Your dial is empty, so drop a pawn on Gain.
    point: [dial:witch]
    do: [gain]
    otherwise: Cards need influence, so gain some first.
  - say: Playing a card takes a pawn, and the cost in its corner. Drag the Magpie out of your hand, onto the table.
    do: [play magpie]
    otherwise: Play the Magpie first, so that it can help you this turn.
  - say: A familiar stays in play, and acts after your bird-headed pawn does. Drop that pawn on Draw.
    do: [draw familiar]
  - say: The Magpie gives 1 {influence} influence, or 3 if you empower it with a card. Click it, and choose Empower.
    do: [empower familiar-1]
    otherwise: Try the stronger effect this time, since you have a card to spare.
  - say: Pay with the card that you just drew. Click Tangled Paths.
    do: [discard tangled-paths]
    otherwise: Keep Creeping Mist, which you are about to need.
  - say: Your pawns are spent. End your turn.
    do: [end]
    reply: [gain, draw, visit blue-3, put red-1, use, end]
  - say: A brew is played now and goes off later. Play Creeping Mist.
    do: [play creeping-mist]
  - say: It needs a charge of 4 {secrets} secrets, which any visit can supply. Visit the Herbalist, then click the brew twice.
    point: [slot:brew-1]
    do: [visit green-1, put brew-1, put brew-1]
    otherwise: The brew needs both of the Herbalist’s secrets.
  - say: Every visit ends with the villager’s skill, and hers draws a card. Press Use.
    do: [use]
    otherwise: A skill may be skipped, but this card is free.
  - say: The Baker also gives 2 {secrets} secrets. Visit him, and fill the brew.
    do: [visit red-3 familiar, put brew-1, put brew-1]
    otherwise: The brew needs both of the Baker’s secrets.
  - say: A charged brew takes no pawn, and works at any time in your turn. Click it to consume it.
    do: [consume brew-1]
    otherwise: That can wait; see what the brew does first.
  - say: A {secrets} secret on every villager, and the hunter cannot tell which one you wanted. That is how a witch hides.
    point: [village:blue, village:green, village:red]
  - say: Some turns later, you have your favors but only two pawns left. Win this turn!
    position:
      scenario: welcome
      turn: 13
      pawns: 1
      witch_is: red-2
      villagers:
        blue-2: {secrets: 2, clues: 1}
        green-2: {favors: 1, clues: 2}
        green-3: {secrets: 1, pawn: hunter}
        red-1: {secrets: 1, clues: 1}
        red-2: {favors: 2, clues: 2, pawn: hunter}
      witch:
        influence: 3
        hand: [whispers-at-the-well]
        deck: [blood-moon, restless-dreams, magpie]
        discard: [tangled-paths, creeping-mist]
        brews: [{card: creeping-mist, secrets: 4}]
        familiars: [magpie]
      hunter:
        influence: 3
        hand: [parish-scribe]
        deck: [loose-tongue, house-arrest, watchtower]
    task:
      goal: win
      hints:
        - One pawn must ready the Blacksmith, and the other hold the ritual. What can give him a {secrets} secret without a pawn?
        - Click the brew to consume it. Then ready the Blacksmith, and hold the ritual.
      solution: [consume brew-1, ready red-2, ritual red-2 familiar]
moral:
  - A pawn can always gain 2 {influence} influence or draw a card, and can play one that you can pay for.
  - One familiar may act after your familiar pawn. Pay to empower it for more.
  - Charge a brew with {secrets} secrets from visits, then consume it without a pawn.
