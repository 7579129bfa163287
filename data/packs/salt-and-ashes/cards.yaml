# The hunter's events

hue-and-cry:
  name: Hue and Cry
  type: event
  cost: 2
  effect: [{evict: pawn, then: [{remove: secrets, count: all, where: this-villager}]}]

turn-out-pockets:
  name: Turn Out Pockets
  type: event
  cost: 2
  effect: [{spend: secrets, count: 3, where: one-villager, then: [{gain: evidence, count: 1}]}]

ring-of-salt:
  name: Ring of Salt
  type: event
  cost: 0
  effect: [{destroy: [enchantment]}, {draw: 1}]

# The hunter's locations

pillory:
  name: Pillory
  type: location
  cost: 0
  effect: [{spend: clues, count: 3, then: [{remove: favors, count: 1}]}]

ducking-pond:
  name: Ducking Pond
  type: location
  cost: 0
  effect: [{evict: pawn, then: [{put: clues, count: 3, where: this-villager}]}]

toll-bridge:
  name: Toll Bridge
  type: location
  cost: 0
  effect: [{gain: influence, count: 5}, {lose: influence, count: 3, who: opponent}]

# The hunter's allies

bloodhound:
  name: Bloodhound
  type: ally
  cost: 2
  upkeep_cost: 1
  whenever: {after: [raid], effect: [{gain: evidence, count: 1}]}

apothecary:
  name: Apothecary
  type: ally
  cost: 0
  upkeep_cost: 1
  whenever: {after: [consume], effect: [{gain: evidence, count: 1}, {draw: 1}]}

gravedigger:
  name: Gravedigger
  type: ally
  cost: 0
  upkeep_cost: 1
  whenever: {after: [innocent], effect: [{put: clues, count: 1, where: each-villager}]}

# The hunter's investigations

opened-letters:
  name: Opened Letters
  type: investigation
  cost: 0
  visitor: witch
  effect: [{discard: 1}]

telltale-mark:
  name: Telltale Mark
  type: investigation
  cost: 2
  visitor: witch
  effect: [{gain: evidence, count: 1}]

queens-warrant:
  name: Queen's Warrant
  type: investigation
  cost: 1
  visitor: hunter
  effect: [{play: 1, surcharge: -1}]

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

call-in-a-debt:
  name: Call In a Debt
  type: charm
  cost: 0
  effect: [{spend: favors, count: 1, then: [{put: secrets, count: 4}, {draw: 1}]}]

burnt-pages:
  name: Burnt Pages
  type: charm
  cost: 1
  effect: [{lose: evidence, count: 2, who: opponent}, {draw: 1}]

# The witch's brews

wild-yeast:
  name: Wild Yeast
  type: brew
  cost: 0
  charge: 1
  effect: [{play: 2, surcharge: -2}]

mother-of-vinegar:
  name: Mother of Vinegar
  type: brew
  cost: 0
  charge: 1
  effect: [{put: secrets, count: 4, where: brews}]

poppy-syrup:
  name: Poppy Syrup
  type: brew
  cost: 0
  charge: 1
  effect: [{evict: pawn}, {draw: 1}]

# The witch's familiars

chimney-cat:
  name: Chimney Cat
  type: familiar
  cost: 1
  effect: [{spend: clues, count: 1, then: [{gain: influence, count: 1}]}]
  empower: {pay: {influence: 3}, effect: [{lose: evidence, count: 1, who: opponent}]}

deaths-head-moth:
  name: Death's-Head Moth
  type: familiar
  cost: 1
  effect: [{move: secrets, count: 1}]
  empower:
    pay: {influence: 5}
    effect: [{move: favors, count: 1, where: this-villager}, {bar: ritual}]

ships-rat:
  name: Ship's Rat
  type: familiar
  cost: 0
  effect: [{lose: influence, count: 2, who: opponent}]
  empower: {pay: {influence: 3}, effect: [{destroy: [location]}]}

# The witch's enchantments

undying-embers:
  name: Undying Embers
  type: enchantment
  cost: 1
  lift_cost: 3
  whenever: {after: [consume], effect: [{draw: 1}, {gain: influence, count: 2}]}

widows-curse:
  name: Widow's Curse
  type: enchantment
  cost: 1
  lift_cost: 3
  whenever: {after: [innocent], effect: [{put: secrets, count: 1, where: each-villager}]}

thorn-hedge:
  name: Thorn Hedge
  type: enchantment
  cost: 1
  lift_cost: 3
  whenever: {after: [raid], effect: [{put: secrets, count: 2, where: this-villager}]}
