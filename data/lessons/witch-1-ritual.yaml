version: 1
title: Secrets and favors
summary: Visit villagers, gather favors and hold the ritual.
seat: witch
position:
  scenario: welcome
  turn: 7
  witch_is: blue-3
  villagers:
    blue-3: {favors: 1, secrets: 2, pawn: hunter}
    green-1: {clues: 1}
    red-1: {secrets: 1}
  witch:
    influence: 2
    deck: [magpie, creeping-mist, blood-moon, tangled-paths, magpie, restless-dreams]
  hunter:
    influence: 2
    hand: [watchtower, parish-scribe]
    deck: [church-tithe, loose-tongue, house-arrest, watchtower, church-tithe]
steps:
  - say: One of these nine villagers is secretly a witch, and a hunter is looking for her. This time it is you, the Fishwife.
    point: [villager:blue-3]
  - say: You win with a ritual, which needs 2 {favors} favors on your villager. You have one, and the next costs 3 {secrets} secrets.
    point: [villager:blue-3]
  - say: Each of your three pawns buys one action. Drag a pawn onto the Baker to visit him.
    point: [pawn:1]
    do: [visit red-3]
    otherwise: Start with the Baker, who can send secrets your way.
  - say: The Baker’s blue badge means 2 {secrets} secrets for blue villagers. Click the Fishwife twice to give her both.
    do: [put blue-3, put blue-3]
    otherwise: You need both secrets on the Fishwife, since she is you.
  - say: The hunter’s red pawn blocks the Fishwife. Drop a pawn on her to ready her, spending 1 {secrets} secret to send his pawn home.
    do: [ready blue-3]
    otherwise: Nobody can visit the Fishwife until you ready her.
  - say: She is free, and still has 3 {secrets} secrets. Visit her with your last pawn.
    do: [visit blue-3]
    otherwise: Secrets become a favor only when you visit their villager.
  - say: On a visit, you may turn 3 {secrets} secrets into a {favors} favor. Press Convert.
    do: [convert]
    otherwise: Take the favor, since it is the last one that you need.
  - say: Every visit spreads secrets, even this one. Click any red villager.
    do: [put red-*]
  - say: You have both favors, but a ritual needs your villager free of pawns. End your turn; yours come home at the start of the next.
    do: [end]
    reply: [visit green-3, put blue-3, use, ready blue-3, visit blue-3, put red-2, use, end]
  - say: The hunter plays the same way, with {clues} clues in place of secrets. He sent your pawn home, and has blocked you again!
    point: [villager:blue-3]
  - say: Free the Fishwife, then drop a pawn on her and choose Ritual. Win this turn!
    task:
      goal: win
      hints:
        - Readying the Fishwife costs a {secrets} secret, and she has none. Whose badge is blue?
        - Visit the Baker, and put a secret on the Fishwife. Then ready her, and hold the ritual with your last pawn.
      solution: [visit red-3, put blue-3, put blue-3, ready blue-3, ritual blue-3 familiar]
moral:
  - A visit puts {secrets} secrets on the colour of the villager’s badge.
  - Visit a villager with 3 secrets to turn them into a {favors} favor.
  - A pawn blocks a villager. Readying costs a pawn and one of your tokens there.
  - With 2 favors on your own villager, and no pawn on it, hold the ritual.
