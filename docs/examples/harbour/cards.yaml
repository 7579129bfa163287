herring-gull:
  name: Herring Gull
  type: familiar
  cost: 1
  effect: [{move: secrets, count: 1}]
  empower: {pay: {influence: 2}, effect: [{discard: 1}]}
  flavour: It has heard it all before.
