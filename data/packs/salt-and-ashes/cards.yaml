# The hunter's events

hue-and-cry:
  name: Hue and Cry
  type: event
  cost: 2
  effect: [{evict: pawn, then: [{remove: secrets, count: all, where: this-villager}]}]
  flavour: Run first. Ask whom later.

turn-out-pockets:
  name: Turn Out Pockets
  type: event
  cost: 2
  effect: [{spend: secrets, count: 3, where: one-villager, then: [{gain: evidence, count: 1}]}]
  flavour: And whose hair is this?

ring-of-salt:
  name: Ring of Salt
  type: event
  cost: 0
  effect: [{destroy: [enchantment]}, {draw: 1}]
  flavour: A winter’s pork, spent in a night.

# The hunter's locations

pillory:
  name: Pillory
  type: location
  cost: 0
  effect: [{spend: clues, count: 3, then: [{remove: favors, count: 1}]}]
  flavour: It draws a crowd, and a name.

ducking-pond:
  name: Ducking Pond
  type: location
  cost: 0
  effect: [{evict: pawn, then: [{put: clues, count: 3, where: this-villager}]}]
  flavour: The innocent are hard to dry.

toll-bridge:
  name: Toll Bridge
  type: location
  cost: 0
  effect: [{gain: influence, count: 5}, {lose: influence, count: 3, who: opponent}]
  flavour: A penny, and where are you going?

# The hunter's allies

bloodhound:
  name: Bloodhound
  type: ally
  cost: 2
  upkeep_cost: 1
  whenever: {after: [raid], effect: [{gain: evidence, count: 1}]}
  flavour: He will not go near the well.

apothecary:
  name: Apothecary
  type: ally
  cost: 0
  upkeep_cost: 1
  whenever: {after: [consume], effect: [{gain: evidence, count: 1}, {draw: 1}]}
  flavour: He knows who bought the henbane.

gravedigger:
  name: Gravedigger
  type: ally
  cost: 0
  upkeep_cost: 1
  whenever: {after: [innocent], effect: [{put: clues, count: 1, where: each-villager}]}
  flavour: He digs one ahead, to save time.

# The hunter's investigations

opened-letters:
  name: Opened Letters
  type: investigation
  cost: 0
  visitor: witch
  effect: [{discard: 1}]
  flavour: Steam is a patient reader.

telltale-mark:
  name: Telltale Mark
  type: investigation
  cost: 2
  visitor: witch
  effect: [{gain: evidence, count: 1}]
  flavour: A mole, she says.

queens-warrant:
  name: Queen's Warrant
  type: investigation
  cost: 1
  visitor: hunter
  effect: [{play: 1, surcharge: -1}]
  flavour: Signed an ocean away.

# The witch's charms

scapegoat:
  name: Scapegoat
  type: charm
  cost: 3
  effect:
    - spend: clues
      count: 3
      where: one-villager
      then: [{put: secrets, count: 2, where: this-villager}]
  flavour: Somebody has to have done it.

call-in-a-debt:
  name: Call In a Debt
  type: charm
  cost: 0
  effect: [{spend: favors, count: 1, then: [{put: secrets, count: 4}, {draw: 1}]}]
  flavour: You did say anything.

burnt-pages:
  name: Burnt Pages
  type: charm
  cost: 1
  effect: [{lose: evidence, count: 2, who: opponent}, {draw: 1}]
  flavour: It was a cold night.

# The witch's brews

wild-yeast:
  name: Wild Yeast
  type: brew
  cost: 0
  charge: 1
  effect: [{play: 2, surcharge: -2}]
  flavour: It rises by itself, and walks.

mother-of-vinegar:
  name: Mother of Vinegar
  type: brew
  cost: 0
  charge: 1
  effect: [{put: secrets, count: 4, where: brews}]
  flavour: She has many daughters.

poppy-syrup:
  name: Poppy Syrup
  type: brew
  cost: 0
  charge: 1
  effect: [{evict: pawn}, {draw: 1}]
  flavour: The watch has never slept better.

# The witch's familiars

chimney-cat:
  name: Chimney Cat
  type: familiar
  cost: 1
  effect: [{spend: clues, count: 1, then: [{gain: influence, count: 1}]}]
  empower: {pay: {influence: 3}, effect: [{lose: evidence, count: 1, who: opponent}]}
  flavour: Down one flue, up another.

deaths-head-moth:
  name: Death's-Head Moth
  type: familiar
  cost: 1
  effect: [{move: secrets, count: 1}]
  empower:
    pay: {influence: 5}
    effect: [{move: favors, count: 1, where: this-villager}, {bar: ritual}]
  flavour: It comes to the last candle lit.

ships-rat:
  name: Ship's Rat
  type: familiar
  cost: 0
  effect: [{lose: influence, count: 2, who: opponent}]
  empower: {pay: {influence: 3}, effect: [{destroy: [location]}]}
  flavour: First ashore, and last to starve.

# The witch's enchantments

undying-embers:
  name: Undying Embers
  type: enchantment
  cost: 1
  lift_cost: 3
  whenever: {after: [consume], effect: [{draw: 1}, {gain: influence, count: 2}]}
  flavour: Lit in England, and never out.

widows-curse:
  name: Widow's Curse
  type: enchantment
  cost: 1
  lift_cost: 3
  whenever: {after: [innocent], effect: [{put: secrets, count: 1, where: each-villager}]}
  flavour: She said it very softly.

thorn-hedge:
  name: Thorn Hedge
  type: enchantment
  cost: 1
  lift_cost: 3
  whenever: {after: [raid], effect: [{put: secrets, count: 2, where: this-villager}]}
  flavour: It was not there yesterday.
