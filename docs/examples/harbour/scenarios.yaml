late-ship:
  name: The Late Ship
  summary: Everyone waits on the quay, and a gull is listening.
  decks: {witch: harbour-witch, hunter: hunter-starter}
  evidence_to_exonerate: 2
  villagers: {blue-2: pilot}
  start:
    witch: {in_play: [herring-gull]}
    villagers: {blue-2: {clues: 1}}
