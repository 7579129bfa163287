harbour-witch:
  name: Harbour witch
  side: witch
  cards: {herring-gull: 4, whispers-at-the-well: 8, creeping-mist: 4, blood-moon: 4}
