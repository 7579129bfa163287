version: 1
title: Stop the ritual
summary: See what a wrong guess costs, then raid her just in time.
picture: cards/search-the-cellars
seat: hunter
position:
  scenario: welcome
  turn: 10
  witch_is: green-3
  villagers:
    blue-2: {favors: 1, clues: 3}
    blue-3: {clues: 3, secrets: 1}
    green-1: {clues: 2}
    green-3: {favors: 1, secrets: 2, clues: 2}
    red-2: {favors: 1, clues: 2}
  witch: &witch
    influence: 1
    hand: [magpie]
    deck: [tangled-paths, magpie, creeping-mist, tangled-paths]
  hunter:
    influence: 2
    cleared: [blue-1, red-3]
    deck: &deck [church-tithe, parish-scribe, church-tithe, parish-scribe]
steps:
  - id: 0
    say: This is only a lesson, so risk a wild guess. Drop a pawn on the Ferryman, to eliminate him.
    do: [eliminate blue-2]
    otherwise: Just this once, gamble on the Ferryman.
  - id: 1
    say: He was innocent, and every {clues} clue in the village is gone. A third such death would lose you the game.
    point: [villager:blue-2, progress:witch]
  - id: 7
    say: A spare pawn can always fetch 2 {influence} influence, or a card. Drop one on Gain, and the other on Draw.
    do: [gain, draw]
    otherwise: First Gain, then Draw.
    outcome: You have influence and a card, but the {clues} clues must be gathered anew.
  - id: 2
    meanwhile: You have gathered new {clues} clues. But the Beekeeper now has 2 {favors} favors, enough for a ritual.
    say: "The witch’s pawn shields the Beekeeper. Drop yours there to ready her: that sends the pawn home, for 1 {clues} clue."
    do: [ready green-3]
    otherwise: You cannot touch the Beekeeper while the witch’s pawn is there.
    position:
      scenario: welcome
      turn: 14
      pawns: 2
      witch_is: green-3
      villagers:
        blue-2: {dead: true}
        green-1: {clues: 2}
        green-2: {clues: 2}
        green-3: {favors: 2, secrets: 1, clues: 2, pawn: witch}
        red-2: {favors: 1, secrets: 1}
      witch: *witch
      hunter: {influence: 2, cleared: [blue-1, red-3], deck: *deck}
  - id: 3
    say: A raid takes her tokens away. Drop a pawn on the Beekeeper, to raid her.
    do: [raid green-3]
    otherwise: Only a raid will take a favor away.
  - id: 4
    say: Raiding a green villager costs 3 {clues} clues from the green villagers. Click them to pay.
    do: [take green-*, take green-*, take green-*]
  - id: 8
    say: A raid takes one {favors} favor, or all the {secrets} secrets. Press One favor.
    do: [favor]
    otherwise: It is the favors that she needs for the ritual.
    outcome: "The raid worked: the Beekeeper is down to 1 {favors} favor, too few for a ritual."
  - id: 5
    meanwhile: Your raid bought time, and you have cleared another villager. But the witch has been making new {favors} favors.
    say: Two villagers have 2 {favors} favors. Stop the ritual, then end your turn.
    position:
      scenario: welcome
      turn: 18
      witch_is: green-3
      villagers:
        blue-2: {dead: true}
        blue-3: {clues: 1, secrets: 1, pawn: witch}
        green-1: {clues: 2}
        green-3: {favors: 2, secrets: 1}
        red-2: {favors: 2}
        red-3: {clues: 3, pawn: witch}
      witch: *witch
      hunter: {influence: 2, cleared: [blue-1, red-3, red-2], deck: *deck}
    task:
      goal: survive
      hints:
        - The Blacksmith is cleared, so only the Beekeeper matters. A raid on her needs one more green {clues} clue.
        - Visit the Blacksmith or the Magistrate, for a green clue. Then raid the Beekeeper, and take a favor.
      solution: [visit red-2, put green-1, raid green-3, favor, gain, end]
    outcome: She found no way to the ritual.
  - id: 6
    meanwhile: You have cleared four more villagers. The witch has made up the {favors} favor that she lost.
    say: Seven innocents are cleared, and the Ferryman died innocent. That leaves the Beekeeper, so eliminate her this turn!
    position:
      scenario: welcome
      turn: 24
      witch_is: green-3
      villagers:
        blue-2: {dead: true}
        blue-3: {clues: 2}
        green-3: {favors: 2, clues: 3, pawn: witch}
        red-2: {favors: 2, secrets: 1}
        red-3: {clues: 1, secrets: 2, pawn: witch}
      witch: *witch
      hunter:
        influence: 2
        cleared: [blue-1, red-3, red-2, blue-3, green-1, green-2, red-1]
        deck: *deck
    task:
      goal: win
      hints:
        - You cannot eliminate a villager under the witch’s pawn, and readying costs a {clues} clue. The Beekeeper needs one to spare.
        - Visit the Blacksmith, and put the clue on the Beekeeper. Then ready her, and eliminate her.
      solution: [visit red-2, put green-3, ready green-3, eliminate green-3]
    outcome: The Beekeeper was the witch. You win!
moral:
  - Before you end a turn, look for 2 {favors} favors on anyone you have not cleared.
  - A raid takes one favor, or all of a villager’s {secrets} secrets.
