# The nine villagers, in table order. A visit places `tokens` on villagers of the `target` colour.
# Skills are written in the language of effects: see docs/cards.md.

blue-1:
  name: Castaway
  tokens: 1
  target: red
  skill: [{draw: 2}]
  flavour: The sea gave back only one.
blue-2:
  name: Ferryman
  tokens: 2
  target: green
  skill: [{play: 1}]
  flavour: He rows by night, and never asks.
blue-3:
  name: Fishwife
  tokens: 1
  target: red
  skill: [{gain: influence, count: 2}]
  flavour: Her news is fresher than her cod.

green-1:
  name: Herbalist
  tokens: 2
  target: red
  skill: [{draw: 1}]
  flavour: It is all a matter of the dose.
green-2:
  name: Carpenter
  tokens: 1
  target: blue
  skill: [{play: 2, surcharge: 1}]
  flavour: Cradles and coffins, same pine.
green-3:
  name: Beekeeper
  tokens: 1
  target: blue
  skill: [{gain: influence, count: 3}, {gain: influence, count: 1, who: opponent}]
  flavour: She tells the bees everything.

red-1:
  name: Magistrate
  tokens: 1
  target: green
  skill: [{look: 3, keep: 1}]
  flavour: Above suspicion, he has ruled.
red-2:
  name: Blacksmith
  tokens: 1
  target: green
  skill: [{play: 1, surcharge: -1}]
  flavour: Cold iron, and a colder look.
red-3:
  name: Baker
  tokens: 2
  target: blue
  skill: [{gain: influence, count: 1}]
  flavour: Up at three. For the bread.

# The same nine in The Fever Year. Only gossip and physic still pass between the households.

fever-castaway:
  name: Castaway
  picture: blue-1
  tokens: 1
  target: blue
  skill: [{draw: 2}]
  flavour: He has outlived one crew already.
fever-ferryman:
  name: Ferryman
  picture: blue-2
  tokens: 2
  target: blue
  skill: [{play: 1}]
  flavour: He rows out more than he rows back.
fever-fishwife:
  name: Fishwife
  picture: blue-3
  tokens: 1
  target: blue
  skill: [{move: secrets, count: 2}]
  flavour: Gossip passes any shut door.

fever-herbalist:
  name: Herbalist
  picture: green-1
  tokens: 2
  target: green
  skill: [{move: clues, count: 2}]
  flavour: The willow bark ran out in May.
fever-carpenter:
  name: Carpenter
  picture: green-2
  tokens: 1
  target: green
  skill: [{play: 2, surcharge: 1}]
  flavour: No call for cradles this year.
fever-beekeeper:
  name: Beekeeper
  picture: green-3
  tokens: 1
  target: green
  skill: [{gain: influence, count: 3}, {gain: influence, count: 1, who: opponent}]
  flavour: The hives are all in mourning.

fever-magistrate:
  name: Magistrate
  picture: red-1
  tokens: 1
  target: red
  skill: [{look: 3, keep: 1}]
  flavour: He has forbidden the fever.
fever-blacksmith:
  name: Blacksmith
  picture: red-2
  tokens: 1
  target: red
  skill: [{play: 1, surcharge: -1}]
  flavour: He burns, and not from the forge.
fever-baker:
  name: Baker
  picture: red-3
  tokens: 2
  target: red
  skill: [{gain: influence, count: 1}]
  flavour: The loaves are left at the gate.
