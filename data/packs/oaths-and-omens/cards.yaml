# The hunter's events

call-the-bluff:
  name: Call the Bluff
  type: event
  cost: 3
  effect:
    - target: villager
      then:
        - for_each: favors
          up_to: 3
          then: [{put: clues, count: 2, where: this-villager}, {gain: evidence, count: 1}]
  flavour: So many friends, for a stranger.

dawn-search:
  name: Dawn Search
  type: event
  cost: 2
  effect: [{peek: hand, seize: 1}, {put: clues, count: 3}]
  flavour: Nobody lies well before breakfast.

forced-march:
  name: Forced March
  type: event
  cost: 4
  effect: [{extra: pawn, count: 2}, {put: clues, count: 1}]
  flavour: Sleep when she is caught.

# The hunter's locations

beacon-hill:
  name: Beacon Hill
  type: location
  cost: 4
  effect:
    - until: next-turn
      whenever: {after: [witch-visit], effect: [{put: clues, count: 2, where: this-villager}]}
  flavour: Tonight, everything has a shadow.

meeting-house:
  name: Meeting House
  type: location
  cost: 4
  effect:
    - choose:
        - [{put: clues, count: 4}]
        - [{remove: secrets, count: 3}]
        - [{gain: evidence, count: 2}]
  flavour: Nine voices, eleven opinions.

parish-chest:
  name: Parish Chest
  type: location
  cost: 2
  effect: [{choose: [[{recover: [event]}], [{search: [ally]}]]}, {play: 1}]
  flavour: Three locks, and one key lost.

# The hunter's allies

circuit-judge:
  name: Circuit Judge
  type: ally
  cost: 5
  upkeep_cost: 2
  upkeep: [{extra: pawn}]
  flavour: He likes to be done by dinner.

witch-pricker:
  name: Witch Pricker
  type: ally
  cost: 4
  upkeep_cost: 1
  whenever:
    after: [hunter-visit]
    effect:
      - when: favors
        then: [{gain: evidence, count: 1}]
        otherwise: [{put: clues, count: 1, where: this-villager}]
  flavour: He is paid by the head.

eavesdropper:
  name: Eavesdropper
  type: ally
  cost: 1
  upkeep_cost: 1
  whenever: {after: [witch-play], effect: [{draw: 1}, {gain: influence, count: 1}]}
  flavour: Wet shoulders, full purse.

# The hunter's investigations

cross-examination:
  name: Cross Examination
  type: investigation
  cost: 3
  visitor: hunter
  effect:
    - choose:
        - [{put: clues, count: 2, where: this-villager}]
        - [{remove: secrets, count: 3, where: this-villager}]
  flavour: Once more, from the goat.

sealed-testimony:
  name: Sealed Testimony
  type: investigation
  cost: 3
  visitor: hunter
  effect: [{put: clues, count: 2}, {when: is-cleared, then: [{peek: hand}]}]
  flavour: He read it, and said nothing.

tripwire:
  name: Tripwire
  type: investigation
  cost: 2
  visitor: witch
  effect:
    - when: secrets
      at_least: 3
      then: [{gain: evidence, count: 2}]
      otherwise: [{gain: influence, count: 1}]
  flavour: "So far: two deer and the parson."

# The witch's charms

double-bluff:
  name: Double Bluff
  type: charm
  cost: 1
  effect:
    - target: villager
      then:
        - {put: secrets, count: 3, where: this-villager}
        - {when: is-you, then: [{foresee: 6}]}
  flavour: No witch would be so obvious.

devils-bargain:
  name: Devil's Bargain
  type: charm
  cost: 4
  effect: [{bar: ritual}, {discard_own: 1, then: [{put: favors, count: 1}]}]
  flavour: The small print is very warm.

witching-hour:
  name: Witching Hour
  type: charm
  cost: 5
  effect: [{extra: pawn, count: 2}, {put: secrets, count: 2}]
  flavour: The clock struck thirteen.

# The witch's brews

flying-ointment:
  name: Flying Ointment
  type: brew
  cost: 2
  charge: 1
  effect: [{extra: pawn}, {search: [charm]}]
  flavour: Apply thinly, and out of doors.

grave-dust:
  name: Grave Dust
  type: brew
  cost: 0
  charge: 1
  effect: [{recover: [charm]}, {play: 1, surcharge: -2}]
  flavour: Nothing stays buried in sand.

scrying-water:
  name: Scrying Water
  type: brew
  cost: 1
  charge: 1
  effect: [{peek: hand, seize: 1}, {put: secrets, count: 2}]
  flavour: Do not drink. It is looking.

# The witch's familiars

raven:
  name: Raven
  type: familiar
  cost: 2
  effect: [{choose: [[{gain: influence, count: 2}], [{put: secrets, count: 1}]]}]
  empower: {pay: {influence: 1}, effect: [{search: [enchantment]}]}
  flavour: It brings gifts, and keeps count.

whippoorwill:
  name: Whippoorwill
  type: familiar
  cost: 2
  effect: [{when: favors, then: [{put: secrets, count: 2}]}]
  empower: {pay: {influence: 2}, effect: [{until: next-turn, standing: {raid_clues: 2}}]}
  flavour: It sings for whoever is next.

ermine:
  name: Ermine
  type: familiar
  cost: 1
  effect: [{draw: 1}, {when: is-you, then: [{peek: hand}]}]
  empower: {pay: {cards: 1}, effect: [{move: secrets, count: 2}]}
  flavour: Not a spot on it. Not one.

# The witch's enchantments

will-o-the-wisp:
  name: Will o' the Wisp
  type: enchantment
  cost: 4
  lift_cost: 3
  whenever: {after: [hunter-visit], effect: [{put: secrets, count: 1, where: this-villager}]}
  flavour: Just a little farther.

black-sabbat:
  name: Black Sabbat
  type: enchantment
  cost: 6
  lift_cost: 4
  upkeep: [{extra: pawn}]
  flavour: Bring a dish, and leave no tracks.

many-faces:
  name: Many Faces
  type: enchantment
  cost: 4
  lift_cost: 3
  upkeep: [{for_each: favored-villagers, up_to: 3, then: [{put: secrets, count: 1}]}]
  flavour: She has mislaid her own.
