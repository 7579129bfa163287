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
