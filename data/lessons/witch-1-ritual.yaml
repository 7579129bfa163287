version: 1
title: Secrets and favors
summary: Visit villagers, gather favors and hold the ritual.
picture: cards/crossed-palms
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
  - id: 0
    say: You are the witch, hiding among nine villagers as the Fishwife. The hunter does not know which one you are.
    point: [villager:blue-3]
  - id: 8
    say: You win by a ritual, which needs 2 {favors} favors on your own villager. Favors are tokens, and the Fishwife has one.
    point: [villager:blue-3]
  - id: 1
    say: "Each pawn buys one action, the bird-headed one too. Drag a pawn onto the Baker: that is a visit."
    point: [pawn:1]
    do: [visit red-3]
    otherwise: Start with the Baker, who can send tokens your way.
  - id: 2
    say: A visit places your tokens, {secrets} secrets, and the Baker’s badge says 2 on blue villagers. Put both on the Fishwife.
    do: [put blue-3, put blue-3]
    otherwise: You need both secrets on the Fishwife, since she is you.
  - id: 3
    say: "The hunter’s pawn blocks the Fishwife. Drop yours on her to ready her: that sends his home, for 1 {secrets} secret."
    do: [ready blue-3]
    otherwise: Nobody can visit the Fishwife until you ready her.
  - id: 4
    say: A visit can convert 3 {secrets} secrets into a {favors} favor. Visit the Fishwife, and press Convert.
    do: [visit blue-3, convert]
    otherwise: Secrets become a favor only when you visit their villager.
  - id: 5
    say: The Fishwife’s badge sends 1 {secrets} secret to a red villager. Pick any of them.
    do: [put red-*]
  - id: 9
    say: A visit ends with the villager’s skill, and 2 {favors} favors double it. So the Fishwife gave 4 {influence} influence, which pays for cards.
    point: [villager:blue-3, dial:witch]
  - id: 10
    say: Your own pawn blocks the ritual until your next turn. Press End turn, and watch the hunter.
    do: [end]
    reply: [visit green-3, put blue-3, use, ready blue-3, visit blue-3, put red-2, use, end]
  - id: 6
    say: The hunter’s tokens are {clues} clues, and he has blocked you again. Point at anything to see what it does.
    point: [villager:blue-3]
  - id: 7
    say: Ready the Fishwife, then drop a pawn on her and choose Ritual. Win this turn!
    task:
      goal: win
      hints:
        - Readying the Fishwife costs a {secrets} secret, and she has none. Whose badge is blue?
        - Visit the Baker, and put a secret on the Fishwife. Then ready her, and hold the ritual with your last pawn.
      solution: [visit red-3, put blue-3, put blue-3, ready blue-3, ritual blue-3 familiar]
    outcome: The ritual is held. You win!
moral:
  - Visits place {secrets} secrets, and convert 3 of them into a {favors} favor.
  - A villager with 2 favors lets you use its skill twice.
  - With 2 favors on your own villager, and no pawn there, hold the ritual.
