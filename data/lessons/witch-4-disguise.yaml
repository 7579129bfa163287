version: 1
title: Hide in plain sight
summary: Gather favors under the eyes of a hunter who reasons.
picture: cards/borrowed-face
seat: witch
position:
  scenario: welcome
  turn: 7
  witch_is: green-3
  villagers:
    blue-1: {secrets: 1, clues: 2}
    green-3: {secrets: 3, clues: 4}
    red-2: {secrets: 1, clues: 2}
  witch: &witch
    influence: 1
    deck: [magpie, creeping-mist, tangled-paths, magpie, creeping-mist]
  hunter: &hunter
    influence: 1
    deck: [church-tithe, parish-scribe, watchtower, church-tithe, parish-scribe]
steps:
  - id: 0
    say: "You are the Beekeeper, and this hunter reasons. He eliminates whoever stands out: with the most {favors} favors, or by looking far guiltier."
    point: [villager:green-3]
  - id: 1
    say: Your notebook shows how suspicious each villager looks to him, and why. Press Notes, and read it.
    notebook: true
  - id: 2
    say: Give the Beekeeper a {favors} favor, and keep another villager level with her. Check the notebook before you end your turn.
    task:
      goal: hide
      favors: 1
      hints:
        - Whatever you do for yourself, do for a decoy too. Who could reach 3 {secrets} secrets with one visit?
        - Visit the Baker, and give the Castaway both secrets. Then convert on the Castaway, and on the Beekeeper.
      solution:
        [visit red-3, put blue-1, put blue-1, visit blue-1, convert, put red-2, skip,
         visit green-3 familiar, convert, put blue-1, skip, end]
    outcome: He could not single you out, so you live.
  - id: 3
    meanwhile: The Beekeeper, the Castaway and the Blacksmith have a {favors} favor each. The hunter has eliminated two innocents, and dares not guess.
    say: Bring the Beekeeper to 2 {favors} favors without standing out. Then end your turn.
    position:
      scenario: welcome
      turn: 15
      witch_is: green-3
      villagers:
        blue-1: {favors: 1, secrets: 2, clues: 2}
        blue-2: {dead: true}
        green-3: {favors: 1, secrets: 2, clues: 4}
        red-2: {favors: 1, clues: 1}
        red-3: {dead: true}
      witch: *witch
      hunter: *hunter
    task:
      goal: hide
      favors: 2
      hints:
        - Two villagers must reach 2 {favors} favors. Let each visit send the {secrets} secret that the next one needs.
        - Visit the Magistrate, and give the Beekeeper the secret. Convert on her, send hers to the Castaway, and convert on him.
      solution:
        [visit red-1, put green-3, skip, visit green-3, convert, put blue-1, skip,
         visit blue-1 familiar, convert, put red-2, skip, end]
    outcome: He still cannot tell which one you are, and a wrong guess would lose him the game.
moral:
  - Whatever you do for your own villager, do for another too.
  - The notebook knows only the open table, so it sees you as he does.
