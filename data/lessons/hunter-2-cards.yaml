version: 1
title: Tools of the hunt
summary: Put events, allies, locations and investigations to work.
picture: cards/watchtower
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
      [church-tithe, watchtower, parish-scribe, loose-tongue, house-arrest, stern-sermon,
       fur-trapper, counting-house]
    deck: [stakeout, stakeout]
opening: [end]
steps:
  - id: 0
    say: Each turn opens with upkeep, when you may keep only 7 cards. You hold 8, so click House Arrest to discard it.
    do: [discard house-arrest]
    otherwise: You will want the other cards, so discard House Arrest.
  - id: 9
    say: This dial counts your {influence} influence, which pays for cards. An enchantment, a card of hers that stays in play, makes yours dearer.
    point: [dial:hunter, slot:enchantment-1]
  - id: 1
    say: To lift an enchantment is to discard it. Drop a pawn on Tangled Paths, and pay 2 {influence} influence.
    do: [lift enchantment-1]
    otherwise: Lift Tangled Paths first, or you will pay more for every card.
  - id: 2
    say: "Playing a card takes a pawn, and the cost in its corner. An event works once: drag Church Tithe onto the table."
    do: [play church-tithe]
  - id: 3
    say: The Carpenter’s skill plays two cards for one pawn. Visit her, and put the {clues} clue on any blue villager.
    do: [visit green-2, put blue-*]
  - id: 4
    say: Allies and locations stay on your board. Play the Parish Scribe and the Watchtower, then end your turn.
    do: [use, play parish-scribe, play watchtower, end]
    reply: [visit red-1, put green-3, skip, gain, play magpie familiar, use familiar-1, end]
  - id: 5
    say: An ally helps at every upkeep, but wants wages. Click the Scribe to draw a card, then pay him.
    do: [use ally-1, pay ally-1]
    otherwise: Keep the Scribe for now; a card a turn is worth his wage.
  - id: 6
    say: A pawn activates a location. Drop one on the Watchtower, and take 2 {secrets} secrets from the Beekeeper.
    do: [activate location-1, take green-3, take green-3]
    otherwise: The Beekeeper is the danger, so use the Watchtower on her.
  - id: 7
    say: An investigation lies beside a villager, and this one adds a {clues} clue when you visit. Drag Loose Tongue onto the Baker.
    do: [play loose-tongue, attach red-3]
    otherwise: Loose Tongue will do most good beside the Baker, who has 2 clues.
  - id: 8
    say: Seven innocents are cleared, and you have one pawn left. Clear the eighth to win!
    task:
      goal: win
      hints:
        - Exonerating takes {evidence} evidence, which takes a visit to a villager with 3 {clues} clues. Loose Tongue acts before they are counted.
        - Visit the Baker, and use Loose Tongue. Finish the visit, then press Exonerate.
      solution: [visit red-3, use, put blue-1, put blue-1, exonerate]
    outcome: Eight are cleared, so the ninth is the witch. You win!
moral:
  - An ally must be paid at every upkeep, or dismissed.
  - A location works once a turn, and an investigation on every visit.
