# The base cards. Their fields and the language of effects are described in docs/cards.md.

# The hunter's events

church-tithe:
  name: Church Tithe
  type: event
  cost: 0
  effect: [{gain: influence, count: 5}]
  flavour: One part in ten, and God counts.

muddy-prints:
  name: Muddy Prints
  type: event
  cost: 2
  effect: [{put: clues, count: 2, where: one-colour}, {draw: 1}]
  flavour: They go in. None come out.

stern-sermon:
  name: Stern Sermon
  type: event
  cost: 1
  effect: [{remove: secrets, count: 3}]
  flavour: Three hours, and nobody blinked.

ring-the-bell:
  name: Ring the Bell
  type: event
  cost: 3
  effect: [{evict: pawn, then: [{put: clues, count: 1, where: this-villager}]}]
  flavour: Note who comes last.

door-to-door:
  name: Door to Door
  type: event
  cost: 1
  effect: [{put: clues, count: 6, where: bare-villagers}, {gain: evidence, count: 1}]
  flavour: Everyone saw nothing.

sworn-statement:
  name: Sworn Statement
  type: event
  cost: 0
  effect: [{gain: evidence, count: 2}, {put: clues, count: 1}]
  flavour: So help her God.

search-the-cellars:
  name: Search the Cellars
  type: event
  cost: 0
  effect: [{destroy: [brew, familiar]}, {put: clues, count: 3}]
  flavour: Turnips, turnips, turnips, skull.

# The hunter's locations

watchtower:
  name: Watchtower
  type: location
  cost: 1
  effect: [{remove: secrets, count: 2}]
  flavour: Built to face the sea. It turned.

counting-house:
  name: Counting House
  type: location
  cost: 0
  effect: [{gain: influence, count: 5}]
  flavour: Every sin has its column.

crossroads:
  name: Crossroads
  type: location
  cost: 3
  effect: [{put: clues, count: 1, where: one-per-colour}]
  flavour: Wait here, and all will pass.

record-room:
  name: Record Room
  type: location
  cost: 0
  effect: [{put: clues, count: 1}, {draw: 2}, {play: 1}]
  flavour: Ink forgets nothing.

courthouse:
  name: Courthouse
  type: location
  cost: 1
  effect: [{spend: clues, count: 2, then: [{gain: evidence, count: 3}]}]
  flavour: The roof leaks. The law does not.

palisade-gate:
  name: Palisade Gate
  type: location
  cost: 2
  effect: [{move: clues, count: 4}, {gain: influence, count: 2}]
  flavour: It keeps things in, too.

# The hunter's allies

parish-scribe:
  name: Parish Scribe
  type: ally
  cost: 2
  upkeep_cost: 1
  upkeep: [{draw: 1}]
  flavour: He has left room under Burials.

fur-trapper:
  name: Fur Trapper
  type: ally
  cost: 3
  upkeep_cost: 1
  upkeep: [{put: clues, count: 1}]
  flavour: No beast he knows made that track.

night-watchman:
  name: Night Watchman
  type: ally
  cost: 3
  upkeep_cost: 1
  upkeep: [{remove: secrets, count: 2}]
  flavour: Two o’clock, and all is not well.

bailiff:
  name: Bailiff
  type: ally
  cost: 0
  upkeep_cost: 0
  standing: {raid_clues: -1}
  flavour: He knocks once, for form’s sake.

quartermaster:
  name: Quartermaster
  type: ally
  cost: 1
  upkeep_cost: 1
  standing: {own_costs: -2}
  flavour: He counts the candles twice.

town-crier:
  name: Town Crier
  type: ally
  cost: 1
  upkeep_cost: 1
  whenever: {after: [favor], effect: [{put: clues, count: 2, where: this-villager}]}
  flavour: Tell him in confidence.

# The hunter's investigations

loose-tongue:
  name: Loose Tongue
  type: investigation
  cost: 1
  visitor: hunter
  effect: [{put: clues, count: 1, where: this-villager}]
  flavour: Far be it from me, but…

paid-informer:
  name: Paid Informer
  type: investigation
  cost: 0
  visitor: hunter
  effect: [{gain: influence, count: 2}]
  flavour: His memory improves by the penny.

written-confession:
  name: Written Confession
  type: investigation
  cost: 2
  visitor: hunter
  effect: [{gain: evidence, count: 1}, {put: clues, count: 1}]
  flavour: The signature is a little shaky.

house-arrest:
  name: House Arrest
  type: investigation
  cost: 2
  visitor: witch
  effect: [{remove: secrets, count: 1, where: this-villager}]
  flavour: Nobody thought to bar the chimney.

stakeout:
  name: Stakeout
  type: investigation
  cost: 0
  visitor: witch
  effect: [{put: clues, count: 1, where: this-villager}]
  flavour: That bush has a cough.

heavy-fine:
  name: Heavy Fine
  type: investigation
  cost: 1
  visitor: witch
  effect:
    - {lose: influence, count: 2, who: opponent}
    - {put: clues, count: 1, where: this-villager}
  flavour: A shilling for the look on your face.

# The witch's charms

whispers-at-the-well:
  name: Whispers at the Well
  type: charm
  cost: 1
  effect: [{put: secrets, count: 1, where: each-of-one-colour}]
  flavour: Each pail goes home a little fuller.

crossed-palms:
  name: Crossed Palms
  type: charm
  cost: 0
  effect:
    - {gain: influence, count: 4}
    - {lose: influence, count: 1, who: opponent}
    - {put: secrets, count: 1}
  flavour: Silver is a quiet metal.

false-trail:
  name: False Trail
  type: charm
  cost: 0
  effect: [{move: clues, count: 3}, {put: secrets, count: 2}]
  flavour: She wore the Baker’s boots.

knock-at-night:
  name: Knock at Night
  type: charm
  cost: 1
  effect: [{evict: pawn, then: [{put: secrets, count: 3, where: this-villager}]}]
  flavour: Three knocks, and no one there.

sleight-of-hand:
  name: Sleight of Hand
  type: charm
  cost: 2
  effect: [{move: secrets, count: 2}]
  flavour: Watch the other hand.

turn-a-friend:
  name: Turn a Friend
  type: charm
  cost: 3
  effect: [{destroy: [ally, investigation]}]
  flavour: Everyone has a sick child.

borrowed-face:
  name: Borrowed Face
  type: charm
  cost: 2
  effect: [{move: favors, count: 1, where: one-colour}, {bar: ritual}]
  flavour: She will have it back by morning.

# The witch's brews

creeping-mist:
  name: Creeping Mist
  type: brew
  cost: 1
  charge: 4
  effect: [{put: secrets, count: 1, where: each-villager}]
  flavour: It comes against the wind.

seers-tea:
  name: Seer's Tea
  type: brew
  cost: 0
  charge: 1
  effect: [{draw: 3}, {play: 1}]
  flavour: Bitter, like most of the future.

goldthread-tonic:
  name: Goldthread Tonic
  type: brew
  cost: 0
  charge: 1
  effect: [{gain: influence, count: 5}, {put: secrets, count: 3}]
  flavour: Good for the gums and the purse.

wash-of-rue:
  name: Wash of Rue
  type: brew
  cost: 0
  charge: 1
  effect: [{remove: clues, count: all, where: one-villager}]
  flavour: Out comes the stain, and the story.

draught-of-forgetting:
  name: Draught of Forgetting
  type: brew
  cost: 0
  charge: 1
  effect: [{discard: 2}]
  flavour: You have had it before.

heartroot-cordial:
  name: Heartroot Cordial
  type: brew
  cost: 1
  charge: 1
  effect:
    - spend: secrets
      count: 2
      where: one-villager
      then: [{put: favors, count: 1, where: this-villager}]
    - bar: ritual
  flavour: One sip, and you owe her.

# The witch's familiars

magpie:
  name: Magpie
  type: familiar
  cost: 1
  effect: [{gain: influence, count: 1}]
  empower: {pay: {cards: 1}, effect: [{gain: influence, count: 3}]}
  flavour: One for sorrow, two for sixpence.

toad:
  name: Toad
  type: familiar
  cost: 0
  effect: [{put: secrets, count: 1, where: brews}]
  empower:
    pay: {influence: 1}
    effect: [{put: secrets, count: 2, where: brews}, {put: secrets, count: 1}]
  flavour: It has sat in better pots.

barn-owl:
  name: Barn Owl
  type: familiar
  cost: 2
  effect: [{draw: 1}]
  empower: {pay: {influence: 2}, effect: [{look: 4, keep: 2}]}
  flavour: It knows who. It only asks.

grey-fox:
  name: Grey Fox
  type: familiar
  cost: 1
  effect: [{move: clues, count: 1, where: this-villager}]
  empower: {pay: {influence: 2}, effect: [{remove: clues, count: 2, where: this-villager}]}
  flavour: Its tail sweeps up behind it.

black-hare:
  name: Black Hare
  type: familiar
  cost: 3
  effect: [{put: secrets, count: 1, where: this-villager}]
  empower: {pay: {influence: 2}, effect: [{put: secrets, count: 2, where: this-colour}]}
  flavour: Shot twice. The widow limps.

garden-spider:
  name: Garden Spider
  type: familiar
  cost: 1
  effect: [{play: 1, surcharge: 1}]
  empower: {pay: {cards: 1}, effect: [{play: 1, surcharge: -2}]}
  flavour: Every thread leads somewhere.

# The witch's enchantments

tangled-paths:
  name: Tangled Paths
  type: enchantment
  cost: 2
  lift_cost: 2
  standing: {opponent_costs: 1}
  flavour: That oak again.

restless-dreams:
  name: Restless Dreams
  type: enchantment
  cost: 3
  lift_cost: 3
  upkeep: [{put: secrets, count: 1}]
  flavour: All nine woke at the same hour.

blood-moon:
  name: Blood Moon
  type: enchantment
  cost: 1
  lift_cost: 2
  activated: [{put: secrets, count: 3}]
  flavour: Even the tide keeps its distance.

sealed-lips:
  name: Sealed Lips
  type: enchantment
  cost: 3
  lift_cost: 2
  standing: {raid_clues: 1}
  flavour: They would tell you if they could.

souring-milk:
  name: Souring Milk
  type: enchantment
  cost: 2
  lift_cost: 2
  upkeep: [{gain: influence, count: 1}, {lose: influence, count: 1, who: opponent}]
  flavour: It turned in the cow.

evil-eye:
  name: Evil Eye
  type: enchantment
  cost: 2
  lift_cost: 2
  whenever: {after: [exonerate, raid], effect: [{draw: 1}, {gain: influence, count: 1}]}
  flavour: She only looked.
