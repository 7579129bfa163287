# One case for each base card, in the format of rule-cases.yaml and more-rule-cases.yaml.
# So that a card can be retuned, "=20 - cost" is a sum of its own numbers as they are in the data:
# cost, charge, upkeep_cost, each effect's count under its verb, and its standing changes. Those of an
# empowered effect start with strong_, and its price is pay_influence and pay_cards.

# The hunter's events

church-tithe:
  position: {turn: 4, hunter: {hand: [church-tithe]}}
  steps: [play church-tithe, {is: {hunter.influence: 5, hunter.discard: [church-tithe]}}]

muddy-prints:
  position: {turn: 4, hunter: {influence: 20, hand: [muddy-prints], deck: &his-deck [watchtower, watchtower, watchtower, watchtower, watchtower, watchtower]}}
  steps:
    - play muddy-prints
    - colour green
    - times: [=put, {only: [put green-1, put green-2, put green-3, skip]}, put green-2]
    - is: {villagers.green-2.clues: =put, hunter.hand.size: =draw, hunter.influence: =20 - cost}

stern-sermon:
  position: {turn: 4, hunter: {influence: 20, hand: [stern-sermon]}, villagers: {red-1: {secrets: 9}, blue-1: {secrets: 1, favors: 1}}}
  steps:
    - play stern-sermon
    - take blue-1
    - times: [=remove - 1, {only: [take red-1, skip]}, take red-1]
    - is: {villagers.red-1.secrets: =10 - remove, villagers.blue-1.secrets: 0, hunter.discard: [stern-sermon]}

ring-the-bell:
  position: {turn: 4, hunter: {influence: 20, hand: [ring-the-bell]}, villagers: {red-1: {pawn: familiar}, red-2: {pawn: witch}, red-3: {pawn: hunter}}}
  steps:
    - play ring-the-bell
    - only: [target red-1, target red-2, skip]
    - target red-1
    - is: {villagers.red-1.pawn: null, villagers.red-1.clues: =put, villagers.red-2.pawn: witch}

door-to-door:
  position: {turn: 4, hunter: {influence: 20, hand: [door-to-door]}, villagers: {blue-1: {clues: 1}}}
  steps:
    - play door-to-door
    - put blue-2
    - cannot: [put blue-1, put blue-2]
    - first: [=put - 1, put]
    - is: {villagers.blue-1.clues: 1, villagers.blue-2.clues: 1, villagers.blue-3.clues: 1, hunter.evidence: =gain, hunter.discard: [door-to-door]}

sworn-statement:
  position: {turn: 4, hunter: {influence: 20, hand: [sworn-statement]}}
  steps: [play sworn-statement, {times: [=put, put red-1]}, {is: {villagers.red-1.clues: =put, hunter.evidence: =gain, hunter.influence: =20 - cost}}]

search-the-cellars:
  position: {turn: 4, hunter: {influence: 20, hand: [search-the-cellars]}, witch: {brews: [{card: creeping-mist, secrets: 3}], familiars: [magpie], enchantments: [blood-moon]}}
  steps:
    - play search-the-cellars
    - only: [target brew-1, target familiar-1, skip]
    - target brew-1
    - times: [=put, put red-1]
    - is: {witch.brews: [], witch.discard: [creeping-mist], witch.familiars: [magpie], villagers.red-1.clues: =put}

# The hunter's locations

watchtower:
  position: {turn: 4, hunter: {locations: [{card: watchtower}]}, villagers: {red-1: {secrets: 2}, blue-1: {secrets: 2}}}
  steps: [activate location-1, take red-1, take blue-1, {can: [gain]}, {is: {villagers.red-1.secrets: 1, villagers.blue-1.secrets: 1}}]

counting-house:
  position: {turn: 4, hunter: {locations: [{card: counting-house}]}}
  steps: [activate location-1, {is: {hunter.influence: =gain}}]

crossroads:
  position: {turn: 4, hunter: {locations: [{card: crossroads}]}}
  steps:
    - activate location-1
    - put green-2
    - put blue-1
    - only: [put red-1, put red-2, put red-3, skip]
    - put red-3
    - can: [gain]
    - is: {villagers.green-2.clues: 1, villagers.blue-1.clues: 1, villagers.red-3.clues: 1}

record-room:
  position: {turn: 4, hunter: {influence: 20, locations: [{card: record-room}], deck: *his-deck}}
  steps:
    - activate location-1
    - times: [=put, put red-1]
    - is: {hunter.hand.size: =draw, villagers.red-1.clues: =put}
    - play watchtower
    - is: {hunter.locations.2.card: watchtower, hunter.influence: =19 - surcharge, pawns: 2}

courthouse:
  position: {turn: 4, hunter: {locations: [{card: courthouse}, {card: courthouse}]}, villagers: {red-1: {clues: =spend + spend - 1}}}
  steps:
    - activate location-1
    - times: [=spend, {only: [take red-1]}, take red-1]
    - is: {hunter.evidence: =gain}
    - activate location-2
    - is: {hunter.evidence: =gain, villagers.red-1.clues: =spend - 1}
    - can: [gain]

palisade-gate:
  position: {turn: 4, hunter: {locations: [{card: palisade-gate}]}, villagers: {red-1: {clues: 9}}}
  steps:
    - activate location-1
    - times: [=move, take red-1, {cannot: [put red-1, skip]}, put blue-1]
    - is: {villagers.red-1.clues: =9 - move, villagers.blue-1.clues: =move, hunter.influence: =gain}

# The hunter's allies

parish-scribe:
  position: {pawns: 0, familiar_pawn: false, hunter: {influence: 3, allies: [parish-scribe], deck: *his-deck}}
  steps: [end, use ally-1, pay ally-1, {is: {hunter.hand: [watchtower], hunter.influence: 2}}]

fur-trapper:
  position: {pawns: 0, familiar_pawn: false, hunter: {influence: 20, allies: [fur-trapper]}}
  steps: [end, use ally-1, {times: [=put, put red-1]}, pay ally-1, {is: {villagers.red-1.clues: =put, hunter.influence: =20 - upkeep_cost}}]

night-watchman:
  position: {pawns: 0, familiar_pawn: false, hunter: {influence: 20, allies: [night-watchman]}, villagers: {red-1: {secrets: 9}}}
  steps: [end, use ally-1, {times: [=remove, take red-1]}, pay ally-1, {is: {villagers.red-1.secrets: =9 - remove}}]

bailiff:
  position: {turn: 4, hunter: {allies: [bailiff, bailiff]}, villagers: {red-1: {clues: 2, favors: 1}, blue-1: {clues: 1, favors: 1}}}
  steps: [{cannot: [raid blue-1]}, raid red-1, take red-1, take red-1, favor, {is: {villagers.red-1.favors: 0}}]

quartermaster:
  position: {turn: 4, hunter: {influence: 20, allies: [quartermaster], hand: [house-arrest]}}
  steps: [play house-arrest, {is: {hunter.influence: =18 - own_costs}}]

town-crier:
  position: {hunter: {allies: [town-crier]}, villagers: {red-1: {secrets: 6}}}
  steps: [visit red-1, convert, {is: {villagers.red-1.clues: =put}}, convert, {is: {villagers.red-1.clues: =put + put, to_move: witch}}]

# The hunter's investigations

loose-tongue:
  position: {turn: 4, hunter: {influence: 1, hand: [loose-tongue]}}
  steps: [play loose-tongue, attach red-3, visit red-3, use, {is: {villagers.red-3.clues: 1, villagers.red-3.investigation: loose-tongue}}]

paid-informer:
  position: {turn: 4, villagers: {red-3: {investigation: paid-informer}}}
  steps: [visit red-3, use, {is: {hunter.influence: =gain}}]

written-confession:
  position: {turn: 4, villagers: {red-3: {investigation: written-confession, clues: 3}}}
  steps: [visit red-3, use, {times: [=put, put red-1]}, {is: {hunter.evidence: =gain + 1, villagers.red-1.clues: =put}}]

house-arrest:
  position: {villagers: {red-3: {investigation: house-arrest, secrets: 2}}}
  steps: [visit red-3, {is: {villagers.red-3.secrets: 1}}]

stakeout:
  position: {villagers: {red-3: {investigation: stakeout}}}
  steps: [visit red-3, {is: {villagers.red-3.clues: =put, to_move: witch}}]

heavy-fine:
  position: {witch: {influence: 20}, hunter: {influence: 20}, villagers: {red-3: {investigation: heavy-fine}}}
  steps: [visit red-3, {is: {witch.influence: =20 - lose, hunter.influence: 20, villagers.red-3.clues: =put}}]

# The witch's charms

whispers-at-the-well:
  position: {witch: {influence: 1, hand: [whispers-at-the-well]}, villagers: {blue-2: {dead: true}}}
  steps: [play whispers-at-the-well, colour blue, {is: {villagers.blue-1.secrets: 1, villagers.blue-2.secrets: 0, villagers.blue-3.secrets: 1, villagers.red-1.secrets: 0}}]

crossed-palms:
  position: {witch: {influence: 20, hand: [crossed-palms]}, hunter: {influence: 20}}
  steps: [play crossed-palms, {times: [=put, put red-1]}, {is: {witch.influence: =20 - cost + gain, hunter.influence: =20 - lose, villagers.red-1.secrets: =put}}]

false-trail:
  position: {witch: {influence: 20, hand: [false-trail]}, villagers: {red-1: {clues: 9}}}
  steps:
    - play false-trail
    - times: [=move, take red-1, put blue-1]
    - times: [=put, put green-1]
    - is: {villagers.red-1.clues: =9 - move, villagers.blue-1.clues: =move, villagers.green-1.secrets: =put, witch.discard: [false-trail]}

knock-at-night:
  position: {witch: {influence: 20, hand: [knock-at-night]}, villagers: {red-1: {pawn: familiar}, red-3: {pawn: hunter}}}
  steps: [play knock-at-night, {only: [target red-3, skip]}, target red-3, {is: {villagers.red-3.secrets: =put}}, {can: [visit red-3]}]

sleight-of-hand:
  position: {witch: {influence: 20, hand: [sleight-of-hand], brews: [{card: creeping-mist, secrets: 1}]}, villagers: {red-1: {secrets: 9}}}
  steps:
    - play sleight-of-hand
    - times: [=move, {cannot: [take brew-1]}, take red-1, {cannot: [put brew-1]}, put blue-1]
    - is: {villagers.red-1.secrets: =9 - move, villagers.blue-1.secrets: =move}

turn-a-friend:
  position: {witch: {influence: 20, hand: [turn-a-friend]}, hunter: {allies: [parish-scribe], locations: [{card: watchtower}]}, villagers: {red-1: {investigation: house-arrest}}}
  steps:
    - play turn-a-friend
    - only: [target ally-1, target red-1, skip]
    - target red-1
    - is: {villagers.red-1.investigation: null, hunter.discard: [house-arrest]}

borrowed-face:
  position: {witch: {influence: 20, hand: [borrowed-face]}, hunter: {allies: [town-crier]}, villagers: {red-1: {favors: 5}, red-2: {favors: 2}}}
  steps:
    - play borrowed-face
    - times: [=move, take red-1, {only: [put red-2, put red-3]}, put red-2]
    - is: {villagers.red-2.favors: =2 + move, villagers.red-2.clues: 0}
    - cannot: [ritual red-2]
    - times: [1, gain, gain familiar, end, dismiss ally-1, gain, gain, gain, end]
    - can: [ritual red-2]

# The witch's brews

creeping-mist:
  position: {witch: {brews: [{card: creeping-mist, secrets: 4}]}}
  steps: [consume brew-1, {is: {villagers.blue-1.secrets: 1, villagers.green-2.secrets: 1, villagers.red-3.secrets: 1, pawns: 2}}]

seers-tea:
  position: {witch: {influence: 20, brews: [{card: seers-tea, secrets: =charge}], deck: &her-deck [magpie, magpie, magpie, magpie, magpie, magpie, magpie, magpie]}}
  steps: [consume brew-1, {is: {witch.hand.size: =draw}}, play magpie, {is: {witch.familiars: [magpie], witch.discard: [seers-tea]}}]

goldthread-tonic:
  position: {witch: {brews: [{card: goldthread-tonic, secrets: =charge}]}}
  steps: [consume brew-1, {times: [=put, put red-1]}, {is: {witch.influence: =gain, villagers.red-1.secrets: =put}}]

wash-of-rue:
  position: {witch: {brews: [{card: wash-of-rue, secrets: =charge}]}, villagers: {red-1: {clues: 9}, red-2: {clues: 1}}}
  steps: [consume brew-1, {only: [target red-1, target red-2, skip]}, target red-1, {is: {villagers.red-1.clues: 0, villagers.red-2.clues: 1}}]

draught-of-forgetting:
  position: {witch: {brews: [{card: draught-of-forgetting, secrets: =charge}]}, hunter: {hand: *his-deck}}
  steps: [consume brew-1, {is: {hunter.hand.size: =6 - discard, hunter.discard.size: =discard, to_move: witch}}]

heartroot-cordial:
  position: {witch: {brews: [{card: heartroot-cordial, secrets: =charge}]}, villagers: {red-2: {secrets: =spend, favors: 2}, red-1: {secrets: =spend - 1}}}
  steps:
    - consume brew-1
    - only: [target red-2, skip]
    - target red-2
    - is: {villagers.red-2.secrets: 0, villagers.red-2.favors: =2 + put}
    - cannot: [ritual red-2]

# The witch's familiars. Each case uses the plain effect, waits a turn, and empowers.

magpie:
  position: {pawns: 0, witch: {familiars: [magpie], hand: [blood-moon]}}
  steps:
    - draw familiar
    - use familiar-1
    - is: {witch.influence: 1}
    - &next-turn {times: [1, end, gain, gain, gain, end]}
    - gain familiar
    - empower familiar-1
    - discard blood-moon
    - is: {witch.influence: 6, witch.hand: []}

toad:
  position: {pawns: 0, witch: {influence: 20, familiars: [toad], brews: [{card: creeping-mist}, {card: creeping-mist}]}}
  steps:
    - draw familiar
    - use familiar-1
    - times: [=put, {only: [put brew-1, put brew-2, skip]}, put brew-1]
    - *next-turn
    - draw familiar
    - empower familiar-1
    - times: [2, {only: [put brew-1, put brew-2, skip]}, put brew-2]
    - times: [=strong_put, put red-1]
    - is: {witch.brews.1.secrets: =put, witch.brews.2.secrets: 2, villagers.red-1.secrets: =strong_put, witch.influence: =20 - pay_influence}

barn-owl:
  position: {pawns: 0, witch: {influence: 20, familiars: [barn-owl], deck: *her-deck}}
  steps:
    - gain familiar
    - use familiar-1
    - is: {witch.hand.size: =draw}
    - *next-turn
    - gain familiar
    - empower familiar-1
    - times: [=strong_keep, {only: [keep magpie]}, keep magpie]
    - is: {witch.hand.size: =draw + strong_keep, witch.discard.size: =strong_look - strong_keep}

grey-fox:
  position: {pawns: 0, witch: {influence: 20, familiars: [grey-fox]}, villagers: {red-1: {clues: 9}, red-3: {clues: 1}}}
  steps:
    - &visit {times: [1, visit red-1 familiar, skip, skip]}
    - use familiar-1
    - times: [=move, {only: [take red-1, skip]}, take red-1, put blue-1]
    - *next-turn
    - *visit
    - empower familiar-1
    - is: {villagers.red-1.clues: =9 - move - strong_remove, villagers.blue-1.clues: =move}

black-hare:
  position: {pawns: 0, witch: {influence: 20, familiars: [black-hare]}}
  steps:
    - *visit
    - use familiar-1
    - is: {villagers.red-1.secrets: =put}
    - *next-turn
    - *visit
    - empower familiar-1
    - times: [=strong_put, {only: [put red-1, put red-2, put red-3, skip]}, put red-2]
    - is: {villagers.red-2.secrets: =strong_put}

garden-spider:
  position: {pawns: 0, witch: {influence: 20, familiars: [garden-spider], hand: [creeping-mist, restless-dreams, magpie, magpie]}}
  steps:
    - draw familiar
    - use familiar-1
    - play creeping-mist
    - is: {witch.influence: =19 - surcharge}
    - *next-turn
    - draw familiar
    - empower familiar-1
    - times: [=pay_cards, discard magpie]
    - play restless-dreams
    - is: {witch.influence: =16 - surcharge - strong_surcharge - pay_influence}

# The witch's enchantments

tangled-paths:
  position: {turn: 4, hunter: {influence: 5, hand: [watchtower]}, witch: {enchantments: [tangled-paths, tangled-paths]}}
  steps: [play watchtower, {is: {hunter.influence: 2}}]

restless-dreams:
  position: {turn: 4, pawns: 0, witch: {enchantments: [restless-dreams], brews: [{card: creeping-mist}]}}
  steps: [end, use enchantment-1, {cannot: [put brew-1]}, put green-1, {can: [gain]}, {is: {villagers.green-1.secrets: 1}}]

blood-moon:
  position: {witch: {enchantments: [blood-moon]}}
  steps: [activate enchantment-1, {times: [3, put red-1]}, {can: [gain]}, {is: {villagers.red-1.secrets: 3, witch.discard: [blood-moon]}}]

sealed-lips:
  position: {turn: 4, witch: {enchantments: [sealed-lips]}, villagers: {red-1: {clues: =3 + raid_clues, favors: 1}, blue-1: {clues: 3, favors: 1}}}
  steps: [{cannot: [raid blue-1]}, raid red-1, {times: [=3 + raid_clues, take red-1]}, {only: [favor]}]

souring-milk:
  position: {turn: 4, pawns: 0, hunter: {influence: 20}, witch: {enchantments: [souring-milk]}}
  steps: [end, use enchantment-1, {is: {witch.influence: =gain, hunter.influence: =20 - lose}}]

evil-eye:
  position: {turn: 4, hunter: {evidence: 3}, witch: {enchantments: [evil-eye], deck: *her-deck}, villagers: {red-1: {clues: 3, favors: 1}}}
  steps:
    - exonerate
    - is: {witch.influence: =gain, witch.hand.size: =draw}
    - raid red-1
    - times: [3, take red-1]
    - favor
    - is: {witch.influence: =gain + gain, witch.hand.size: =draw + draw, to_move: hunter}
