# "Daybreak": a psalm tune in long metre, in D major, for the hunter's win.
tempo: 84
metre: 4
loudness: -25
ambience: {sea: -44}
lines:
  cantus: F#4:2 A4:1 A4 | B4 A4 D5 D5 | C#5:3 r:1 | D5:2 B4:1 A4 | G4 F#4 B4 A4 | A4:3 r:1 |
    C#5:2 D5:1 E5 | D5 C#5 D5 B4 | C#5:3 r:1 | F#5:2 E5:1 D5 | B4 D5 D5 C#5 | D5:3 r:1
  altus: D4:2 E4:1 F#4 | G4 F#4 F#4 G4 | E4:3 r:1 | F#4:2 G4:1 F#4 | E4 D4 D4 C#4 | D4:3 r:1 |
    E4:2 F#4:1 A4 | F#4 A4 A4 G#4 | A4:3 r:1 | A4:2 A4:1 F#4 | G4 F#4 G4 E4 | F#4:3 r:1
  tenor: A3:2 C#4:1 D4 | D4 D4 D4 B3 | A3:3 r:1 | A3:2 B3:1 D4 | B3 B3 B3 E3 | F#3:3 r:1 |
    A3:2 A3:1 C#4 | B3 C#4 F#4 E4 | E4:3 r:1 | D4:2 C#4:1 B3 | B3 A3 B3 A3 | A3:3 r:1
  bassus: D3:2 A2:1 D3 | G2 D3 B2 G2 | A2:3 r:1 | D3:2 G3:1 D3 | E3 B2 G2 A2 | D3:3 r:1 |
    A2:2 D3:1 A2 | B2 F#3 D3 E3 | A2:3 r:1 | D3:2 A2:1 B2 | G2 D3 G2 A2 | D3:3 r:1
form:
  - {dynamic: mf, treble-viol: cantus, alto-viol: altus, tenor-viol: tenor, bass-viol: bassus,
     organ: cantus altus tenor bassus}
  - {dynamic: mf, recorder: cantus, lute: altus tenor, bass-viol: bassus}
