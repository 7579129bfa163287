the-inquest:
  name: The Inquest
  side: hunter
  summary: Save up for strong allies, and make her pay for every decoy.
  cards:
    call-the-bluff: 2
    dawn-search: 2
    forced-march: 2
    church-tithe: 2
    sworn-statement: 2
    door-to-door: 2
    stern-sermon: 2
    beacon-hill: 2
    meeting-house: 2
    parish-chest: 2
    counting-house: 2
    courthouse: 2
    crossroads: 2
    circuit-judge: 2
    witch-pricker: 2
    eavesdropper: 2
    quartermaster: 2
    parish-scribe: 2
    bailiff: 2
    cross-examination: 2
    sealed-testimony: 2
    tripwire: 2
    paid-informer: 2
    stakeout: 2
    loose-tongue: 2

the-coven:
  name: The Coven
  side: witch
  summary: Save up for great enchantments, and hide among your decoys.
  cards:
    double-bluff: 2
    devils-bargain: 2
    witching-hour: 2
    crossed-palms: 2
    whispers-at-the-well: 2
    knock-at-night: 2
    false-trail: 2
    flying-ointment: 2
    grave-dust: 2
    scrying-water: 2
    goldthread-tonic: 2
    seers-tea: 2
    wash-of-rue: 2
    raven: 2
    whippoorwill: 2
    ermine: 2
    magpie: 2
    toad: 2
    garden-spider: 2
    will-o-the-wisp: 2
    black-sabbat: 2
    many-faces: 2
    souring-milk: 2
    blood-moon: 2
    restless-dreams: 2
