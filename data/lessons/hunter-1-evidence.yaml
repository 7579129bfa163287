version: 1
title: Clues and evidence
summary: Visit villagers, clear a suspect and catch the witch.
picture: cards/muddy-prints
seat: hunter
position:
  scenario: welcome
  turn: 7
  witch_is: red-1
  suspects: [green-3]
  villagers:
    blue-3: {clues: 1}
    green-3: {secrets: 2}
    red-1: {favors: 1}
  witch:
    influence: 1
    hand: [magpie, tangled-paths]
    deck: [creeping-mist, blood-moon, restless-dreams, magpie, creeping-mist]
  hunter:
    influence: 2
    cleared: [blue-1, green-2]
    deck: [church-tithe, watchtower, parish-scribe, loose-tongue, house-arrest, watchtower]
opening:
  [visit red-2, put green-3, skip, visit green-3, convert, put blue-2, use, draw familiar, end]
steps:
  - id: 0
    say: You are the hunter, and one of nine villagers is the witch. A curtain hides each player’s cards between turns, so lift it.
    curtain: true
  - id: 8
    say: "You win if you eliminate, or kill, the witch. You also win if you clear the other eight: prove them innocent."
    point: [progress:hunter]
  - id: 1
    say: She wins by a ritual, once her own villager has 2 {favors} favors. She makes each favor out of 3 other tokens, her {secrets} secrets.
    point: [progress:witch]
  - id: 9
    say: "The Beekeeper and the Magistrate have a {favors} favor each. One at least is a decoy: an innocent, favored to mislead you."
    point: [villager:green-3, villager:red-1]
  - id: 2
    say: "Each pawn buys one action. Drag a pawn onto the Baker: that is a visit."
    point: [pawn:1]
    do: [visit red-3]
    otherwise: Start with a visit to the Baker.
  - id: 10
    say: A visit places your tokens, {clues} clues, and the Baker’s badge says 2 on blue villagers. Put both on the Fishwife.
    do: [put blue-3, put blue-3]
    otherwise: Bring the Fishwife up to 3 clues.
  - id: 3
    say: Visiting a villager with 3 {clues} clues earns {evidence} evidence. Visit the Fishwife, and put the new clue on the Magistrate.
    do: [visit blue-3, put red-1]
    otherwise: The Fishwife has the 3 clues, and the Magistrate has a favor.
  - id: 4
    say: To exonerate is to spend {evidence} evidence, and clear one innocent at random. Press Exonerate, which takes no pawn.
    do: [exonerate]
  - id: 5
    say: The Beekeeper is cleared, so suspect the Magistrate. Visit him, since your pawn blocks her, and put the {clues} clue on anyone green.
    do: [visit red-1, put green-*]
    otherwise: The Magistrate is the one that she will want to visit.
  - id: 6
    say: A visit ends with the villager’s skill, which you may use or not. Press Skip, then end your turn.
    do: [skip, end]
    reply: [visit blue-1, put red-1, skip, gain, play tangled-paths familiar, end]
  - id: 7
    say: She has sent the Magistrate a {secrets} secret, and a villager with 3 {clues} clues can be eliminated. Win this turn!
    task:
      goal: win
      hints:
        - The Magistrate needs 2 more {clues} clues. Whose badge is red?
        - Visit the Herbalist, and give the Magistrate both clues. Then drop a pawn on him, and choose Eliminate.
      solution: [visit green-1, put red-1, put red-1, skip, eliminate red-1]
    outcome: The Magistrate was the witch. You win!
moral:
  - Watch where her {favors} favors go. One of those villagers is the witch.
  - You win by eliminating the witch, or by clearing all eight innocents.
