version: 1
name: Sroka i spółka
side: witch
cards:
  blood-moon: 2
  creeping-mist: 1
  magpie: 2
