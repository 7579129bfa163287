welcome:
  name: Welcome to Roanoke
  summary: For a first game. Simpler cards, and both sides win sooner.
  decks: {witch: witch-starter, hunter: hunter-starter}
  evidence_to_exonerate: 1
  favors_for_ritual: 2
  eliminate_needs_clues_everywhere: false

standard:
  name: Standard game
  summary: The full game, with all 50 cards.
  decks: {witch: witch-standard, hunter: hunter-standard}

eleventh-hour:
  name: The Eleventh Hour
  summary: A short game. The hunt is well under way, with tokens and cards already in play.
  decks: {witch: witch-standard, hunter: hunter-standard}
  evidence_to_exonerate: 2
  start:
    turn: 3
    evidence: 3
    witch: {influence: 4, hand: 4, in_play: [magpie, restless-dreams]}
    hunter: {influence: 4, hand: 4, in_play: [crossroads, parish-scribe]}
    villagers:
      blue-1: &suspected {clues: 1, secrets: 1, favors: 1}
      blue-2: *suspected
      blue-3: *suspected
      green-1: *suspected
      green-2: *suspected
      green-3: *suspected
      red-1: *suspected
      red-2: *suspected
      red-3: *suspected

fever-year:
  name: The Fever Year
  summary: The three households have barred their doors, so every visit feeds its own colour.
  decks: {witch: witch-standard, hunter: hunter-standard}
  favors_for_ritual: 4
  start: {evidence: 2}
  villagers:
    blue-1: fever-castaway
    blue-2: fever-ferryman
    blue-3: fever-fishwife
    green-1: fever-herbalist
    green-2: fever-carpenter
    green-3: fever-beekeeper
    red-1: fever-magistrate
    red-2: fever-blacksmith
    red-3: fever-baker
