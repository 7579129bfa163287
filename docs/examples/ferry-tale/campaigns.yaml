ferry-tale:
  name: A Ferry Tale
  side: hunter
  deck: hunter-standard
  rewards: [dawn-search, tripwire, beacon-hill]
  chapters:
    low-water:
      name: Low Water
      spot: {x: 400, y: 280}
      opponent: old-tib
      strength: 1.5
      before: The ferry has crossed twice tonight, with nobody aboard.
      after: In the morning there is a penny on the seat.
      feat: {name: Dry Feet, count: raids, at_most: 0}
      rules:
        evidence_to_exonerate: 2
        twists: {closed: [[blue-2], []]}
