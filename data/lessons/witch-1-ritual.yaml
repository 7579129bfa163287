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
  - say: You are the witch, hiding from a hunter as the Fishwife. You win by a ritual, once she has 2 {favors} favors.
    point: [villager:blue-3]
  - say: Each pawn buys one action, the bird-headed familiar pawn too. Drag one onto the Baker to visit him.
    point: [pawn:1]
    do: [visit red-3]
    otherwise: Start with the Baker, who can send secrets your way.
  - say: The Baker’s badge gives 2 tokens to blue villagers, and your tokens are {secrets} secrets. Click the Fishwife twice.
    do: [put blue-3, put blue-3]
    otherwise: You need both secrets on the Fishwife, since she is you.
  - say: A villager under a pawn is not ready for visits. Drop a pawn on the Fishwife to ready her, for 1 {secrets} secret.
    do: [ready blue-3]
    otherwise: Nobody can visit the Fishwife until you ready her.
  - say: A visit can turn 3 {secrets} secrets into a {favors} favor. Visit the Fishwife, and press Convert.
    do: [visit blue-3, convert]
    otherwise: Secrets become a favor only when you visit their villager.
  - say: Put this visit’s {secrets} secret on any red villager. Your own pawn blocks the ritual until next turn, so press End turn.
    do: [put red-*, end]
    reply: [visit green-3, put blue-3, use, ready blue-3, visit blue-3, put red-2, use, end]
  - say: The hunter’s tokens are {clues} clues, and he has blocked you again. Point at anything to see what it does.
    point: [villager:blue-3]
  - say: Ready the Fishwife, then drop a pawn on her and choose Ritual. Win this turn!
    task:
      goal: win
      hints:
        - Readying the Fishwife costs a {secrets} secret, and she has none. Whose badge is blue?
        - Visit the Baker, and put a secret on the Fishwife. Then ready her, and hold the ritual with your last pawn.
      solution: [visit red-3, put blue-3, put blue-3, ready blue-3, ritual blue-3 familiar]
moral:
  - Visits place {secrets} secrets, and turn 3 of them into a {favors} favor.
  - A villager with 2 favors lets you use its skill twice.
  - With 2 favors on your own villager, and no pawn there, hold the ritual.
