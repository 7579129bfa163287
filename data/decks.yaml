# The decks that scenarios deal: how many copies of each card.

hunter-standard:
  name: Hunter's standard deck
  side: hunter
  cards:
    church-tithe: 2
    muddy-prints: 2
    stern-sermon: 2
    ring-the-bell: 2
    door-to-door: 2
    sworn-statement: 2
    search-the-cellars: 2
    watchtower: 2
    counting-house: 2
    crossroads: 2
    record-room: 2
    courthouse: 2
    palisade-gate: 2
    parish-scribe: 2
    fur-trapper: 2
    night-watchman: 2
    bailiff: 2
    quartermaster: 2
    town-crier: 2
    loose-tongue: 2
    paid-informer: 2
    written-confession: 2
    house-arrest: 2
    stakeout: 2
    heavy-fine: 2

hunter-starter:
  name: Hunter's starter deck
  side: hunter
  cards:
    church-tithe: 2
    muddy-prints: 2
    stern-sermon: 2
    ring-the-bell: 2
    watchtower: 2
    counting-house: 2
    crossroads: 2
    parish-scribe: 2
    fur-trapper: 2
    night-watchman: 2
    quartermaster: 2
    loose-tongue: 2
    paid-informer: 2
    house-arrest: 2
    stakeout: 2

witch-standard:
  name: Witch's standard deck
  side: witch
  cards:
    whispers-at-the-well: 2
    crossed-palms: 2
    false-trail: 2
    knock-at-night: 2
    sleight-of-hand: 2
    turn-a-friend: 2
    borrowed-face: 2
    creeping-mist: 2
    seers-tea: 2
    goldthread-tonic: 2
    wash-of-rue: 2
    draught-of-forgetting: 2
    heartroot-cordial: 2
    magpie: 2
    toad: 2
    barn-owl: 2
    grey-fox: 2
    black-hare: 2
    garden-spider: 2
    tangled-paths: 2
    restless-dreams: 2
    blood-moon: 2
    sealed-lips: 2
    souring-milk: 2
    evil-eye: 2

witch-starter:
  name: Witch's starter deck
  side: witch
  cards:
    whispers-at-the-well: 2
    crossed-palms: 2
    false-trail: 2
    knock-at-night: 2
    creeping-mist: 2
    seers-tea: 2
    goldthread-tonic: 2
    wash-of-rue: 2
    magpie: 2
    toad: 2
    barn-owl: 2
    grey-fox: 2
    tangled-paths: 2
    restless-dreams: 2
    blood-moon: 2
