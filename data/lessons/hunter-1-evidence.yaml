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
  - say: Two players share one screen, so a curtain hides their secrets between turns. Take the hunter’s seat, and lift it.
    curtain: true
  - say: Now you do not know who the witch is. What she did while you looked away is replayed, and kept in the log.
    point: [panel:log]
  - say: "Read the table: she must gather {favors} favors on herself. The Beekeeper and the Magistrate have one each, so one is probably a decoy."
    point: [villager:green-3, villager:red-1]
  - say: Your visits place {clues} clues, just as hers place secrets. Visit the Baker, and give the Fishwife both clues.
    do: [visit red-3, put blue-3, put blue-3]
    otherwise: Bring the Fishwife up to 3 clues, by way of the Baker.
  - say: Visiting a villager with 3 {clues} clues earns {evidence} evidence, and the clues stay. Visit the Fishwife.
    do: [visit blue-3]
    otherwise: Only the Fishwife has the 3 clues that earn evidence.
  - say: Her clue goes to a red villager. Put it on your suspect, the Magistrate.
    do: [put red-1]
    otherwise: Clues on a suspect will let you strike later.
  - say: Spend your {evidence} evidence to learn of one innocent, picked at random. Click Exonerate, which takes no pawn.
    do: [exonerate]
  - say: The Beekeeper is cleared, so her favor was a decoy! Only you see these ticks, and clearing all eight innocents wins the game.
    point: [villager:green-3]
  - say: Your pawns block her, just as hers block you. Visit the Magistrate to stand in her way, and give his {clues} clue to anyone green.
    do: [visit red-1, put green-*]
    otherwise: The Magistrate is the one that she will want to visit.
  - say: You never have to use a skill. Press Skip, then end your turn.
    do: [skip, end]
    reply: [visit blue-1, put red-1, skip, gain, play tangled-paths familiar, end]
  - say: She could not visit the Magistrate, but keeps feeding him. To strike, drop a pawn on Eliminate and pick a villager with 3 {clues} clues.
    point: [space:eliminate, villager:red-1]
  - say: You have seen enough. Eliminate the witch this turn!
    task:
      goal: win
      hints:
        - The Magistrate needs 2 more {clues} clues. Whose badge is red?
        - Visit the Herbalist, and give the Magistrate both clues. Then drop a pawn on Eliminate, and click him.
      solution: [visit green-1, put red-1, put red-1, skip, eliminate red-1]
moral:
  - Watch where her {favors} favors go. One of those villagers is the witch.
  - Visit a villager with 3 {clues} clues for {evidence} evidence, and spend it to clear a suspect.
  - You win by eliminating the witch, or by clearing all eight innocents.
