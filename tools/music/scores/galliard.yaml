# "The Witch's Galliard": in D minor, with an E flat that does not belong, for the witch's win.
tempo: 126
metre: 3
loudness: -25
ambience: {fire: -43, wind: -44}
lines:
  cantus-1: D5:1 F5 D5 | E5:1.5 D5:.5 E5:1 | F5 D5 G5 | E5:1.5 D5:.5 C#5:1 |
    D5 F5 A5 | A5:1.5 F5:.5 G5:1 | G5 E5:1.5 C#5:.5 | D5:2 r:1
  altus-1: F4:3 | G4 | Bb4 | A4 | F4 | A4:2 C5:1 | Bb4 A4:2 | F#4 r:1
  bassus-1: D3:2 D3:1 | C3:3 | Bb2:2 G2:1 | A2:3 | D3:2 D3:1 | F3:2 C3:1 | G2 A2:2 | D3 r:1

  cantus-2: A5:1 F5 A5 | F5:1.5 G5:.5 A5:1 | G5:1.5 F5:.5 Eb5:1 | D5:2 r:1 |
    Bb4:.5 C5 D5 E5 G5:1 | F5:1.5 E5:.5 D5:1 | D5 C#5:1.5 B4:.25 C#5 | D5:2 r:1
  altus-2: C5:3 | Bb4:2 C5:1 | G4:3 | F#4 | G4:2 Bb4:1 | A4:2 Bb4:1 | Bb4 A4:2 | F#4 r:1
  bassus-2: F3:3 | Bb2:2 F3:1 | Eb3:2 C3:1 | D3:3 | G2 | D3:2 Bb2:1 | G2 A2:2 | D3 r:1

  five-steps: D3:1 A2 A2 | D3:1.5 A2:.5 A2:1 | D3 A2 A2 | D3:1.5 A2:.5 A2:1 |
    D3 A2 A2 | D3:1.5 A2:.5 A2:1 | D3 A2 A2 | D3:2 A2:.5 A2
form:
  - {dynamic: mf, virginal: cantus-1 altus-1 bassus-1, drum: five-steps}
  - {dynamic: mf, recorder: cantus-1, alto-viol: altus-1, bass-viol: bassus-1, drum: five-steps}
  - {dynamic: mf, treble-viol: cantus-2, lute: altus-2 bassus-2}
  - {dynamic: mf, recorder: cantus-2, virginal: altus-2 bassus-2, bass-viol: bassus-2,
     drum: five-steps}
  - {dynamic: mf, solo-lute: cantus-1, lute: altus-1 bassus-1}
  - {dynamic: mf, treble-viol: cantus-2, alto-viol: altus-2, bass-viol: bassus-2, drum: five-steps}
