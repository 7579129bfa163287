pilot:
  name: Pilot
  tokens: 2
  target: green
  skill: [{look: 2, keep: 1}]
