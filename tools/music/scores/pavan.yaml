# "The Lost Colony": a pavan in D minor, for the title. Three strains, each played twice.
tempo: 72
metre: 4
loudness: -25
ambience: {sea: -41, wind: -46}
lines:
  cantus-1: A4:2 F5 | E5:1.5 D5:.5 C5:2 | D5:1.5 C5:.5 Bb4:2 | A4:3 r:1 |
    C5:1 F5 G5:2 | F5:1.5 E5:.5 D5:2 | Bb4:1 D5:2 C#5:1 | D5:3 r:1
  divided-1: A4:1 D5:.5 E5 F5:1.5 D5:.5 | E5 F5 E5 D5 C5:1 A4 | D5:.5 F5 D5 C5 Bb4 C5 Bb4:1 |
    A4:3 r:1 | C5:.5 D5 E5 F5 G5:1 E5 | F5:.5 G5 F5 E5 D5:1.5 C5:.5 |
    Bb4:1 D5:2 C#5:.5 B4:.25 C#5 | D5:3 r:1
  altus-1: F4:4 | G4:2 A4 | F4 G4 | E4:4 | F4:2 E4 | D4 F4 | G4 E4 | F#4:3 r:1
  tenor-1: D4:2 A3 | C4:4 | Bb3:2 D4 | D4 C#4 | A3 C4 | A3 Bb3 | Bb3 A3 | A3:3 r:1
  bassus-1: D3:4 | C3:2 F3 | Bb2 G2 | A2:4 | F3:2 C3 | D3 Bb2 | G2 A2 | D3:3 r:1

  cantus-2: C5:1.5 D5:.5 C5:1 A4 | D5:1.5 E5:.5 F5:2 | D5:1 F5:2 E5:1 | F5:3 r:1 |
    E5:1.5 F5:.5 G5:2 | F5:1 D5 C5 A4 | D5:1.5 C5:.5 Bb4:2 | A4:3 r:1
  divided-2: C5:.5 A4 C5 D5 C5 Bb4 A4 C5 | D5 Bb4 D5 E5 F5:1.5 E5:.5 | D5:1 F5:2 E5:.5 D5:.25 E5 |
    F5:3 r:1 | E5:.5 C5 E5 F5 G5:1.5 G5:.5 | F5 E5 F5 D5 C5 Bb4 A4 C5 |
    D5 F5 D5 C5 Bb4 C5 Bb4:1 | A4:3 r:1
  altus-2: A4:2 F4 | F4 A4 | Bb4 G4 | A4:4 | G4:2 Bb4 | A4 F4 | F4 G4 | E4:3 r:1
  tenor-2: C4:4 | Bb3:2 C4 | D4 C4 | C4:4 | C4:2 D4 | D4 A3 | Bb3 D4 | D4 C#4:1 r
  bassus-2: F3:4 | Bb2:2 F3 | Bb2 C3 | F3:4 | C3:2 G2 | D3 F3 | Bb2 G2 | A2:3 r:1

  cantus-3: F5:2 G5 | A5:3 A5:1 | G5:2 F5:1 D5 | E5:3 r:1 |
    D5:1.5 E5:.5 F5:1 A5 | G5 D5 F5 D5 | D5:3 C#5:.5 B4:.25 C#5 | D5:3 r:1
  altus-3: A4:2 C5 | C5:4 | Bb4:2 A4 | A4:4 | F4:2 A4 | Bb4 A4 | G4 E4 | F#4:3 r:1
  tenor-3: D4:2 E4 | F4:4 | D4 | D4:2 C#4 | D4 C4 | Bb3 D4 | Bb3 A3 | A3:3 r:1
  bassus-3: D3:2 C3 | F3:4 | G3:2 D3 | A2:4 | Bb2:2 F3 | G3 D3 | G2 A2 | D3:3 r:1

  tread: D3:2 A2:1 A2 | D3:2 A2:1 A2 | D3:2 A2:1 A2 | D3:4 |
    D3:2 A2:1 A2 | D3:2 A2:1 A2 | D3:2 A2:1 A2 | D3:4
form:
  - {dynamic: mp, treble-viol: cantus-1, lute: altus-1 tenor-1 bassus-1}
  - {dynamic: mp, recorder: divided-1, alto-viol: altus-1, tenor-viol: tenor-1, bass-viol: bassus-1}
  - {dynamic: mp, treble-viol: cantus-2, alto-viol: altus-2, tenor-viol: tenor-2, bass-viol: bassus-2}
  - {dynamic: mp, recorder: divided-2, lute: altus-2 tenor-2 bassus-2}
  - {dynamic: mf, recorder: cantus-3, alto-viol: altus-3, tenor-viol: tenor-3, bass-viol: bassus-3,
     drum: tread}
  - {dynamic: p, treble-viol: cantus-3, lute: altus-3 tenor-3, bass-viol: bassus-3}
