version: 1
title: Clues and evidence
summary: Read the table, clear a suspect and name the witch.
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
  - say: Between turns, a curtain hides each player’s cards. You are the hunter now, so lift it.
    curtain: true
  - say: "Read the table: the witch needs {favors} favors on herself. The Beekeeper and the Magistrate have one each, so one may be a decoy."
    point: [villager:green-3, villager:red-1]
  - say: Your visits place {clues} clues. Visit the Baker, and give the Fishwife both.
    do: [visit red-3, put blue-3, put blue-3]
    otherwise: Bring the Fishwife up to 3 clues, by way of the Baker.
  - say: Visiting a villager with 3 {clues} clues earns {evidence} evidence. Visit the Fishwife, and put the new clue on the Magistrate.
    do: [visit blue-3, put red-1]
    otherwise: The Fishwife has the 3 clues, and the Magistrate is your suspect.
  - say: Your {evidence} evidence draws a suspect card, which names one innocent. Click Exonerate, which takes no pawn.
    do: [exonerate]
  - say: The Beekeeper is cleared, so suspect the Magistrate. Block him with a visit, and put the {clues} clue on anyone green.
    do: [visit red-1, put green-*]
    otherwise: The Magistrate is the one that she will want to visit.
  - say: You never have to use a skill. Press Skip, then end your turn.
    do: [skip, end]
    reply: [visit blue-1, put red-1, skip, gain, play tangled-paths familiar, end]
  - say: The witch sent the Magistrate a {secrets} secret. Get 3 {clues} clues onto him, then drop a pawn on Eliminate to win this turn!
    task:
      goal: win
      hints:
        - The Magistrate needs 2 more {clues} clues. Whose badge is red?
        - Visit the Herbalist, and give the Magistrate both clues. Then drop a pawn on Eliminate, and click him.
      solution: [visit green-1, put red-1, put red-1, skip, eliminate red-1]
moral:
  - Watch where her {favors} favors go. One of those villagers is the witch.
  - You win by eliminating the witch, or by clearing all eight innocents.
