the-assize:
  name: The Assize
  side: hunter
  summary: Gather evidence, clear the innocent, and hang whoever is left.
  cards:
    sworn-statement: 2
    turn-out-pockets: 2
    church-tithe: 2
    muddy-prints: 2
    door-to-door: 2
    ring-the-bell: 2
    ring-of-salt: 2
    courthouse: 2
    crossroads: 2
    counting-house: 2
    record-room: 2
    ducking-pond: 2
    parish-scribe: 2
    fur-trapper: 2
    quartermaster: 2
    apothecary: 2
    gravedigger: 2
    town-crier: 2
    loose-tongue: 2
    paid-informer: 2
    written-confession: 2
    telltale-mark: 2
    queens-warrant: 2
    stakeout: 2
    opened-letters: 2

the-dragnet:
  name: The Dragnet
  side: hunter
  summary: Raid again and again, and leave the witch nothing to work with.
  cards:
    stern-sermon: 2
    hue-and-cry: 2
    search-the-cellars: 2
    ring-of-salt: 2
    muddy-prints: 2
    church-tithe: 2
    ring-the-bell: 2
    watchtower: 2
    pillory: 2
    toll-bridge: 2
    crossroads: 2
    palisade-gate: 2
    ducking-pond: 2
    bailiff: 2
    bloodhound: 2
    night-watchman: 2
    fur-trapper: 2
    town-crier: 2
    parish-scribe: 2
    house-arrest: 2
    heavy-fine: 2
    opened-letters: 2
    stakeout: 2
    loose-tongue: 2
    paid-informer: 2

the-stillroom:
  name: The Stillroom
  side: witch
  summary: Keep your secrets in the pot, and let one brew set off the next.
  cards:
    whispers-at-the-well: 2
    crossed-palms: 2
    knock-at-night: 2
    burnt-pages: 2
    false-trail: 2
    creeping-mist: 2
    seers-tea: 2
    goldthread-tonic: 2
    heartroot-cordial: 2
    wash-of-rue: 2
    wild-yeast: 2
    mother-of-vinegar: 2
    poppy-syrup: 2
    toad: 2
    barn-owl: 2
    black-hare: 2
    garden-spider: 2
    magpie: 2
    ships-rat: 2
    undying-embers: 2
    restless-dreams: 2
    blood-moon: 2
    tangled-paths: 2
    souring-milk: 2
    evil-eye: 2

the-masquerade:
  name: The Masquerade
  side: witch
  summary: Make everyone look guilty, and move your favors at the last moment.
  cards:
    whispers-at-the-well: 2
    false-trail: 2
    knock-at-night: 2
    sleight-of-hand: 2
    borrowed-face: 2
    scapegoat: 2
    call-in-a-debt: 2
    crossed-palms: 2
    turn-a-friend: 2
    creeping-mist: 2
    wash-of-rue: 2
    heartroot-cordial: 2
    poppy-syrup: 2
    seers-tea: 2
    grey-fox: 2
    black-hare: 2
    chimney-cat: 2
    deaths-head-moth: 2
    magpie: 2
    thorn-hedge: 2
    widows-curse: 2
    sealed-lips: 2
    restless-dreams: 2
    blood-moon: 2
    evil-eye: 2
