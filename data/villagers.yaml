# The nine villagers, in table order. A visit places `tokens` on villagers of the `target` colour.
# Skills are written in the language of effects: see docs/cards.md.

blue-1:
  name: Castaway
  tokens: 1
  target: red
  skill: [{draw: 2}]
blue-2:
  name: Ferryman
  tokens: 2
  target: green
  skill: [{play: 1}]
blue-3:
  name: Fishwife
  tokens: 1
  target: red
  skill: [{gain: influence, count: 2}]

green-1:
  name: Herbalist
  tokens: 2
  target: red
  skill: [{draw: 1}]
green-2:
  name: Carpenter
  tokens: 1
  target: blue
  skill: [{play: 2, surcharge: 1}]
green-3:
  name: Beekeeper
  tokens: 1
  target: blue
  skill: [{gain: influence, count: 3}, {gain: influence, count: 1, who: opponent}]

red-1:
  name: Magistrate
  tokens: 1
  target: green
  skill: [{look: 3, keep: 1}]
red-2:
  name: Blacksmith
  tokens: 1
  target: green
  skill: [{play: 1, surcharge: -1}]
red-3:
  name: Baker
  tokens: 2
  target: blue
  skill: [{gain: influence, count: 1}]

# The same nine in The Fever Year. Only gossip and physic still pass between the households.

fever-castaway:
  name: Castaway
  picture: blue-1
  tokens: 1
  target: blue
  skill: [{draw: 2}]
fever-ferryman:
  name: Ferryman
  picture: blue-2
  tokens: 2
  target: blue
  skill: [{play: 1}]
fever-fishwife:
  name: Fishwife
  picture: blue-3
  tokens: 1
  target: blue
  skill: [{move: secrets, count: 2}]

fever-herbalist:
  name: Herbalist
  picture: green-1
  tokens: 2
  target: green
  skill: [{move: clues, count: 2}]
fever-carpenter:
  name: Carpenter
  picture: green-2
  tokens: 1
  target: green
  skill: [{play: 2, surcharge: 1}]
fever-beekeeper:
  name: Beekeeper
  picture: green-3
  tokens: 1
  target: green
  skill: [{gain: influence, count: 3}, {gain: influence, count: 1, who: opponent}]

fever-magistrate:
  name: Magistrate
  picture: red-1
  tokens: 1
  target: red
  skill: [{look: 3, keep: 1}]
fever-blacksmith:
  name: Blacksmith
  picture: red-2
  tokens: 1
  target: red
  skill: [{play: 1, surcharge: -1}]
fever-baker:
  name: Baker
  picture: red-3
  tokens: 2
  target: red
  skill: [{gain: influence, count: 1}]
