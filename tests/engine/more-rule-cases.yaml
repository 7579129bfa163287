# Corners of docs/rules.md, in the format of rule-cases.yaml, with these besides:
#   {times: [N, step, ...]}  the steps, N times over
#   {first: [N, verb]}       the first legal move with that verb, N times over
# In a path, a number counts from 1 in a list, and `size` is a list's length.

- name: 1.1 the Castaway draws two, and the Herbalist one
  position: {witch: {deck: [magpie, blood-moon, tangled-paths, magpie]}}
  steps: [visit blue-1, put red-1, use, {is: {witch.hand: [magpie, blood-moon]}}, visit green-1, put red-1, put red-3, use, {is: {witch.deck: [magpie], villagers.red-1.secrets: 2}}]

- name: 1.1 the Ferryman plays one card at its cost
  position: {witch: {influence: 3, hand: [magpie, magpie]}}
  steps: [visit blue-2, put green-1, put green-2, use, play magpie, {can: [gain]}, {is: {witch.influence: 2, pawns: 1}}]

- name: 1.1 the Beekeeper pays the opponent of whoever visits
  position: {turn: 4}
  steps: [visit green-3, put blue-1, use, {is: {hunter.influence: 3, witch.influence: 1}}]

- name: 1.1 the Magistrate, with no card to look at, asks nothing
  position: {}
  steps: [visit red-1, skip, use, {can: [gain]}]

- name: 2.2 only cards with an upkeep effect are offered, and skip gives up the rest
  position: {turn: 4, pawns: 0, witch: {enchantments: [restless-dreams, tangled-paths, restless-dreams]}}
  steps: [end, {only: [use enchantment-1, use enchantment-3, skip]}, use enchantment-3, skip, skip, {can: [gain]}, {cannot: [use enchantment-1]}]

- name: 2.2 after a dismissal the next ally has slid left, and is asked too
  position: {pawns: 0, familiar_pawn: false, hunter: {influence: 5, allies: [parish-scribe, parish-scribe, parish-scribe]}}
  steps: [end, skip, dismiss ally-1, {only: [pay ally-1, dismiss ally-1]}, pay ally-1, pay ally-2, {is: {hunter.influence: 3, hunter.allies.size: 2}}, {can: [gain]}]

- name: 2.2 the hand limit holds only in your own upkeep
  position: {pawns: 1, familiar_pawn: false, witch: {hand: [magpie, magpie, magpie, magpie, magpie, magpie, magpie], deck: [blood-moon]}}
  steps: [draw, end, gain, gain, gain, {is: {witch.hand.size: 8}}, end, {only: [discard magpie, discard blood-moon]}, discard magpie, {can: [gain]}]

- name: 2.3 with no legal place for a pawn, the turn may end
  position: {turn: 1, villagers: {red-1: {dead: true}, red-3: {dead: true}}}
  steps: [visit red-2, skip, skip, {only: [end]}, {is: {pawns: 1}}]

- name: 2.4 the witch has her familiar pawn from turn 3
  position: {turn: 2, pawns: 0}
  steps: [end, {can: [gain familiar, draw, visit red-1 familiar]}]

- name: 2.5 a familiar played by the familiar pawn may act at once
  position: {witch: {influence: 1, hand: [magpie]}}
  steps: [play magpie familiar, {only: [use familiar-1, skip]}]

- name: 2.5 away from a villager, an effect on this villager does nothing
  position: {witch: {influence: 20, familiars: [black-hare]}, pawns: 0}
  steps: [gain familiar, empower familiar-1, {only: [end]}]

- name: 2.5 readying is no visit, to a familiar
  position: {witch: {familiars: [black-hare]}, villagers: {red-1: {pawn: hunter, secrets: 1}}}
  steps: [ready red-1 familiar, use familiar-1, {is: {villagers.red-1.secrets: 0, villagers.red-1.pawn: null}}]

- name: 3.2 a favor does not ready a villager
  position: {villagers: {red-1: {pawn: hunter, favors: 2, clues: 1}}}
  steps: [{cannot: [ready red-1, ready red-1 familiar]}]

- name: 4.1 the hunter may pass over his investigation, and hers is not his
  position: {turn: 4, villagers: {blue-3: {clues: 2, investigation: loose-tongue}, red-3: {secrets: 1, investigation: house-arrest}}}
  steps: [visit blue-3, skip, skip, skip, visit red-3, {can: [put blue-1]}, {is: {hunter.evidence: 0, villagers.red-3.secrets: 1}}]

- name: 4.1 the hunter's clues never go on a brew
  position: {turn: 4, witch: {brews: [{card: creeping-mist, secrets: 3}, {card: creeping-mist, secrets: 4}]}}
  steps: [{cannot: [consume brew-2]}, visit red-3, {only: [put blue-1, put blue-2, put blue-3, skip]}]

- name: 4.4 nobody exonerates in the middle of an action
  position: {turn: 4, hunter: {evidence: 2}, villagers: {red-3: {clues: 3}}}
  steps: [visit red-3, {cannot: [exonerate]}, skip, skip, exonerate, {is: {hunter.evidence: 0, pawns: 2}}]

- name: 4.5 a raid removes one favor, and is not a visit
  position: {turn: 4, villagers: {red-1: {clues: 6, favors: 2, investigation: loose-tongue}}}
  steps: [raid red-1, {times: [3, {only: [take red-1]}, take red-1]}, {only: [favor]}, favor, {is: {villagers.red-1.favors: 1, villagers.red-1.clues: 3, hunter.evidence: 0}}, {cannot: [raid red-1]}]

- name: 4.6 an elimination spares brews and the other investigations
  position: {scenario: welcome, turn: 4, villagers: {blue-1: {clues: 3}, red-1: {investigation: house-arrest, favors: 1}}, witch: {brews: [{card: creeping-mist, secrets: 2}]}}
  steps: [eliminate blue-1, {is: {villagers.blue-1.pawn: null, villagers.red-1.investigation: house-arrest, villagers.red-1.favors: 1, witch.brews.1.secrets: 2, pawns: 2}}]

- name: 5.1 a skipped skill is not offered again
  position: {villagers: {blue-3: {favors: 2}}}
  steps: [visit blue-3, skip, skip, {can: [gain]}]

- name: 5.1 a skill is used twice at most, and with one favor only once
  position: {villagers: {blue-3: {favors: 5}, red-3: {favors: 1}}}
  steps: [visit blue-3, skip, use, use, visit red-3, skip, use, {can: [gain familiar]}, {is: {witch.influence: 5}}]

- name: 5.2 a brew may be consumed on turn 1
  position: {turn: 1, witch: {brews: [&charged {card: creeping-mist, secrets: 4}]}}
  steps: [consume brew-1, {is: {villagers.red-1.secrets: 1, pawns: 2}}]

- name: 5.2 a brew may be consumed in upkeep, by a familiar's step and before the end
  position: {turn: 4, pawns: 0, witch: {brews: [*charged, *charged, *charged], enchantments: [restless-dreams], familiars: [magpie]}}
  steps:
    - end
    - consume brew-3
    - use enchantment-1
    - cannot: [consume brew-1]
    - skip
    - gain familiar
    - consume brew-1
    - use familiar-1
    - gain
    - gain
    - only: [consume brew-1, end]

- name: 5.2 a brew consumed at a conversion feeds the next one
  position: {witch: {brews: [*charged]}, villagers: {blue-3: {secrets: 5}}}
  steps: [visit blue-3, {only: [convert, consume brew-1, skip]}, consume brew-1, convert, convert, {is: {villagers.blue-3.favors: 2}}]

- name: 5.2 no brew is consumed while a card or a skill is carried out
  position: {witch: {influence: 5, hand: [whispers-at-the-well, magpie], brews: [*charged], deck: [magpie]}}
  steps: [play whispers-at-the-well, {cannot: [consume brew-1]}, skip, visit red-2, skip, {can: [consume brew-1]}, use, {only: [play magpie, skip]}]

- name: 5.2 no brew is consumed between a take and its put
  position: {witch: {brews: [*charged]}, villagers: {green-1: {secrets: 26}}}
  steps: [visit red-3, {only: [take green-1, take brew-1, consume brew-1, skip]}, take green-1, {only: [put blue-1, put blue-2, put blue-3, skip]}, put blue-1, {can: [consume brew-1]}]

- name: 5.2 a brew's own secrets are back in the supply for its effect
  position: {witch: {brews: [*charged]}, villagers: {red-3: {secrets: 26}}}
  steps: [consume brew-1, {is: {villagers.green-1.secrets: 1, villagers.green-2.secrets: 0}}, {times: [5, {cannot: [gain]}, skip]}, {can: [gain]}]

- name: 6.1 a card whose effect would do nothing can be played
  position: {turn: 4, hunter: {influence: 20, hand: [stern-sermon]}}
  steps: [play stern-sermon, {can: [gain]}, {is: {hunter.discard: [stern-sermon]}}]

- name: 6.1 a discount never pays the player
  position: {turn: 4, hunter: {hand: [church-tithe]}}
  steps: [visit red-2, skip, use, play church-tithe, {is: {hunter.influence: 5}}]

- name: 6.2 a new brew takes the slot of the one that it replaces, with none of its secrets
  position: {witch: {influence: 1, hand: [creeping-mist], brews: [{card: creeping-mist, secrets: 1}, {card: creeping-mist, secrets: 2}, *charged]}}
  steps: [play creeping-mist, {only: [replace brew-1, replace brew-2, replace brew-3]}, replace brew-2, {is: {witch.brews.2.secrets: 0, witch.brews.3.secrets: 4, witch.discard: [creeping-mist], witch.influence: 0}}]

- name: 6.2 a location that replaces a used one can be activated
  position: {turn: 4, hunter: {influence: 1, hand: [watchtower], locations: [&used {card: watchtower, used: true}, *used, *used]}}
  steps: [play watchtower, replace location-2, {can: [activate location-2]}, {cannot: [activate location-1]}]

- name: 6.3 a free slot must be paid for, though an earlier one is cheaper
  position: {witch: {influence: 2, hand: [blood-moon], enchantments: [tangled-paths, tangled-paths]}}
  steps: [{cannot: [play blood-moon]}, gain, play blood-moon, {is: {witch.influence: 1}}]

- name: 6.3 a discount counts against the slot's surcharge
  position: {witch: {hand: [blood-moon], enchantments: [tangled-paths, tangled-paths, tangled-paths]}}
  steps: [visit red-2, skip, use, play blood-moon, {only: [replace enchantment-1]}]

- name: 6.4 with an investigation on every villager, one is replaced
  position:
    turn: 4
    hunter: {influence: 2, hand: [house-arrest]}
    villagers: {blue-1: &watched {investigation: loose-tongue}, blue-2: *watched, blue-3: *watched, green-1: *watched, green-2: *watched, green-3: {dead: true}, red-1: *watched, red-2: *watched, red-3: *watched}
  steps: [play house-arrest, {cannot: [attach green-3]}, attach red-1, {is: {villagers.red-1.investigation: house-arrest, hunter.discard: [loose-tongue]}}]

- name: 6.5 the last card is drawn before the discards are shuffled
  position: {witch: {deck: [blood-moon], discard: [magpie, magpie]}}
  steps: [visit blue-1, skip, use, {is: {witch.hand: [blood-moon, magpie], witch.deck: [magpie], witch.discard: []}}]

- name: 6.5 the discards stay until a card is needed
  position: {witch: {deck: [blood-moon], discard: [magpie]}}
  steps: [draw, {is: {witch.deck: [], witch.discard: [magpie]}}]

- name: 6.5 a card cannot draw itself
  position: {turn: 4, hunter: {influence: 20, hand: [muddy-prints]}}
  steps: [play muddy-prints, skip, {is: {hunter.hand: [], hunter.discard: [muddy-prints]}}]

- name: 7.1 influence stops at 0
  position: {villagers: {red-3: {investigation: heavy-fine}}}
  steps: [visit red-3, {is: {witch.influence: 0}}]

- name: 7.2 a skill is offered even when it would do nothing
  position: {}
  steps: [visit blue-2, skip, {only: [use, skip]}, use, {can: [gain]}]

- name: 7.3 with no evidence in the supply, none is gained
  position: {turn: 4, hunter: {evidence: 9}, villagers: {red-3: {clues: 3}}}
  steps: [visit red-3, {is: {hunter.evidence: 9}}]

- name: 7.3 a token that was taken back need not be placed
  position: {turn: 4, villagers: {green-1: {clues: 30}}}
  steps: [visit red-3, take green-1, skip, {only: [use, skip]}, {is: {villagers.green-1.clues: 29}}]

- name: 7.4 with no favor in the supply, a conversion moves one
  position: {villagers: {green-1: {favors: 20}, red-1: {secrets: 3}}, witch: {brews: [*charged]}}
  steps: [visit red-1, convert, {only: [take green-1, skip]}, take green-1, {is: {villagers.red-1.favors: 1, villagers.green-1.favors: 19}}]

- name: 7.4 the waiting player's tokens are placed only while the supply lasts
  position: {villagers: {green-1: {clues: 30}, red-3: {investigation: stakeout}}}
  steps: [visit red-3, {can: [put blue-1]}, {is: {villagers.red-3.clues: 0}}]

- name: 8 the eighth suspect ends the game before any card answers it
  position: {turn: 4, hunter: {evidence: 3, cleared: [blue-1, blue-2, blue-3, green-1, green-2, green-3, red-1]}, witch: {enchantments: [evil-eye]}}
  steps: [exonerate, {is: {ending: all-cleared, witch.influence: 0}}]

- name: 8 the ritual ends the game before a familiar acts
  position: {witch: {familiars: [magpie]}, villagers: {red-2: {favors: 3}}}
  steps: [ritual red-2 familiar, {only: []}, {is: {winner: witch, villagers.red-2.pawn: familiar}}]

- name: 9.2 the standard game keeps the higher bars
  position: {turn: 4, pawns: 1, hunter: {evidence: 2}, villagers: {red-2: {favors: 2, clues: 3}}}
  steps: [{cannot: [exonerate, eliminate red-2]}, gain, end, {cannot: [ritual red-2]}]

- name: 9.3 no token is moved from an empty supply
  position: {house_rules: [no-moving-tokens], villagers: {green-1: {secrets: 29}}, witch: {influence: 1, hand: [whispers-at-the-well]}}
  steps: [play whispers-at-the-well, colour red, {is: {villagers.red-1.secrets: 1, villagers.red-2.secrets: 0}}, visit red-3, {only: [use, skip]}]

- name: 9.3 the hand limit may come last
  position: {house_rules: [hand-limit-last], pawns: 0, familiar_pawn: false, hunter: {influence: 1, hand: [watchtower, watchtower, watchtower, watchtower, watchtower, watchtower, watchtower], deck: [church-tithe], allies: [parish-scribe]}}
  steps: [end, use ally-1, pay ally-1, {only: [discard watchtower, discard church-tithe]}, discard watchtower, {can: [gain]}]

- name: 9.3 the witch's hand limit may come last too
  position: {house_rules: [hand-limit-last], turn: 4, pawns: 0, witch: {hand: [magpie, magpie, magpie, magpie, magpie, magpie, magpie, magpie], enchantments: [restless-dreams]}}
  steps: [end, {only: [use enchantment-1, skip]}, skip, {only: [discard magpie]}]

- name: 9.3 a familiar kept to visits still acts after one
  position: {house_rules: [familiar-only-on-visits], witch: {familiars: [magpie]}}
  steps: [visit red-3 familiar, skip, skip, {only: [use familiar-1, skip]}]
