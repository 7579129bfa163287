version: 1
title: Brews and familiars
summary: Play cards, empower a familiar and charge a brew.
picture: cards/magpie
seat: witch
position:
  scenario: welcome
  turn: 5
  witch_is: red-2
  suspects: [green-1]
  villagers:
    blue-2: {secrets: 1, clues: 1}
    blue-3: {clues: 3}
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
  - id: 0
    say: Now you are the Blacksmith, and this dial counts your {influence} influence. Drop a pawn on Gain, to get 2.
    point: [dial:witch]
    do: [gain]
    otherwise: Cards need influence, so gain some first.
  - id: 1
    say: Playing a card takes a pawn, and the cost in its corner. Drag the Magpie onto the table.
    do: [play magpie]
    otherwise: Play the Magpie first, so that it can help you this turn.
  - id: 2
    say: "The Magpie is a familiar: it acts after your bird-headed pawn does. Drop that pawn on Draw, for a card."
    do: [draw familiar]
  - id: 3
    say: To empower a familiar, pay for its stronger effect. Click the Magpie to empower it, and pay with Tangled Paths.
    do: [empower familiar-1, discard tangled-paths]
    otherwise: Empower the Magpie with Tangled Paths, and keep Creeping Mist.
  - id: 4
    say: Your pawns are spent. End your turn.
    do: [end]
    reply: [gain, draw, visit blue-3, put red-1, use, exonerate, end]
  - id: 5
    say: "Visiting 3 {clues} clues earned him {evidence} evidence, which clears a villager: proves one innocent. If he clears all eight, you lose."
    point: [progress:hunter, villager:blue-3]
  - id: 6
    say: A brew is a card that you charge with {secrets} secrets. Play Creeping Mist, visit the Herbalist, and put both on the brew.
    do: [play creeping-mist, visit green-1, put brew-1, put brew-1]
    otherwise: The brew needs both of the Herbalist’s secrets.
  - id: 7
    say: You may use a skill or skip it. Press Use to draw a card.
    do: [use]
    otherwise: A skill may be skipped, but this card is free.
    outcome: The brew has 2 {secrets} secrets, half of what it needs.
  - id: 8
    meanwhile: You have filled the brew, and given the Blacksmith 2 {favors} favors. The hunter has blocked him.
    say: A click consumes a full brew for its effect, and takes no pawn. Win this turn!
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
        cleared: [green-1, blue-1]
        hand: [parish-scribe]
        deck: [loose-tongue, house-arrest, watchtower]
    task:
      goal: win
      hints:
        - One pawn must ready the Blacksmith, and the other hold the ritual. What can give him a {secrets} secret without a pawn?
        - Click the brew to consume it. Then ready the Blacksmith, and hold the ritual.
      solution: [consume brew-1, ready red-2, ritual red-2 familiar]
    outcome: The mist gave the Blacksmith the {secrets} secret that freed him. You win!
moral:
  - Familiars and charged brews work without a pawn of their own.
  - Watch how many villagers he has cleared, since that is your clock.
