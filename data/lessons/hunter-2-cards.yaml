version: 1
title: Tools of the hunt
summary: Put events, allies, locations and investigations to work.
seat: hunter
position:
  scenario: welcome
  turn: 15
  pawns: 0
  familiar_pawn: false
  witch_is: green-3
  villagers:
    blue-2: {secrets: 1}
    green-3: {favors: 1, secrets: 2}
    red-1: {favors: 1, secrets: 1}
    red-3: {clues: 2}
  witch:
    influence: 1
    hand: [magpie, creeping-mist]
    deck: [blood-moon, restless-dreams, magpie, creeping-mist, whispers-at-the-well]
    enchantments: [tangled-paths]
  hunter:
    influence: 4
    cleared: [blue-1, blue-2, blue-3, green-1, green-2, red-2, red-3]
    hand:
      [church-tithe, church-tithe, watchtower, watchtower, parish-scribe, parish-scribe,
       loose-tongue, loose-tongue]
    deck: [house-arrest, house-arrest]
opening: [end]
steps:
  - say: Each turn opens with upkeep, when you may keep only 7 cards. Click any card to discard it.
    do: [discard *]
  - say: The witch’s enchantment makes your cards dearer. Drop a pawn on it to lift it off the table, for 2 {influence} influence.
    do: [lift enchantment-1]
    otherwise: Lift Tangled Paths first, or you will pay more for every card.
  - say: An event works once. Play Church Tithe.
    do: [play church-tithe]
  - say: The Carpenter’s skill plays two cards for one pawn. Visit her, and put the {clues} clue on any blue villager.
    do: [visit green-2, put blue-*]
  - say: Allies and locations stay on your board. Play the Parish Scribe and the Watchtower, then end your turn.
    do: [use, play parish-scribe, play watchtower, end]
    reply: [visit red-1, put green-3, skip, gain, play magpie familiar, use familiar-1, end]
  - say: An ally helps at every upkeep, but wants wages. Click the Scribe to draw a card, then pay him.
    do: [use ally-1, pay ally-1]
    otherwise: Keep the Scribe for now; a card a turn is worth his wage.
  - say: A pawn puts a location to work. Drop one on the Watchtower, and take 2 {secrets} secrets from the Beekeeper.
    do: [activate location-1, take green-3, take green-3]
    otherwise: The Beekeeper is the danger, so use the Watchtower on her.
  - say: This investigation adds a {clues} clue each time you visit its villager. Drag Loose Tongue onto the Baker.
    do: [play loose-tongue, attach red-3]
    otherwise: Loose Tongue will do most good beside the Baker, who has 2 clues.
  - say: Seven innocents are cleared, and you have one pawn left. Clear the eighth to win!
    task:
      goal: win
      hints:
        - Exonerating takes {evidence} evidence, which takes a visit to a villager with 3 {clues} clues. Loose Tongue acts before they are counted.
        - Visit the Baker, and use Loose Tongue. Finish the visit, then click Exonerate.
      solution: [visit red-3, use, put blue-1, put blue-1, exonerate]
moral:
  - An ally must be paid at every upkeep, or dismissed.
  - A location works once a turn, and an investigation on every visit.
