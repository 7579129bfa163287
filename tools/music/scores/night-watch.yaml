# "The Night Watch": six divisions on a ground in D minor, for the table.
tempo: 80
metre: 4
loudness: -28
ambience: {wind: -44, sea: -50}
accompaniment: [broken, pulse, shiver]
lines:
  ground: D3:4 | C3 | Bb2:2 G2 | A2:4 | F2 | C3 | G2:2 A2 | D3:3 r:1
  broken: D3:.5 A3 D4 E4 F4:1 A3 | C3:.5 G3 C4 D4 E4:1 G3 | Bb2:.5 F3 D4:1 G2:.5 D3 Bb3:1 |
    A2:.5 E3 A3 B3 C#4:1 E3 | F2:.5 C3 F3 G3 A3:1 C4 | C3:.5 G3 C4 D4 E4:1 G3 |
    G2:.5 D3 Bb3:1 A2:.5 E3 C#4:1 | D3:.5 A3 D4 E4 F#4:1 A3
  tune: D5:1 A4 D5:1.5 F5:.5 | E5:1.5 D5:.5 C5:1 G4 | D5:1.5 C5:.5 Bb4:1 D5 | C#5:1.5 B4:.5 A4:1.5 r:.5 |
    A4:1 C5 F5:1.5 F5:.5 | E5:1 G5 E5:1.5 C5:.5 | Bb4:1 D5:2 C#5:.5 B4:.25 C#5 | D5:3 r:1
  answer: A4:1.5 G4:.5 F4:2 | E4:1.5 F4:.5 G4:1 E4 | D4 F4 Bb4:2 | A4:1.5 G4:.5 E4:2 |
    A4:1 Bb4 C5 A4 | G4:1.5 F4:.5 E4:1 C5 | Bb4 G4 E4 A4 | F#4:3 r:1
  division: D5:.5 C5 A4 C5 D5 E5 F5 D5 | E5 F5 E5 D5 C5 G4 C5 E5 | D5 F5 D5 C5 Bb4 G4 Bb4 D5 |
    C#5 D5 E5 C#5 A4:1 r:.5 G4 | A4 Bb4 C5 A4 F5 E5 F5 A5 | E5 F5 G5 F5 E5 D5 C5 A4 |
    Bb4 C5 D5 Bb4 A4 B4 C#5 E5 | D5:1 A4 D5 r
  mean: F4:3 D4:1 | G4:2 E4 | F4 G4 | E4:4 | F4:2 A4 | G4:4 | G4:2 E4 | F#4:3 r:1

  pulse: D2:.5 D2 D3 D2 D2 D2 D3 D2 | C3 C3 G2 C3 C3 C3 G2 C3 | Bb2 Bb2 F2 Bb2 G2 G2 D2 G2 |
    A2 A2 E2 A2 A2 A2 E2 A2 | F2 F2 F3 F2 F2 F2 F3 F2 | C3 C3 G2 C3 C3 C3 G2 C3 |
    G2 G2 D2 G2 A2 A2 E2 A2 | D2 D2 D3 D2 D2 D2 A2 A2
  shiver: D5+A5:4 | E5+G5 | D5+Bb5 | C#5+A5 | C5+A5 | C5+G5 | Bb4+G5:2 A4+A5 | D5+A5:4
  heartbeat: D3:.5 A2:1.5 D3:.5 A2:1.5 | D3:.5 A2:1.5 D3:.5 A2:1.5 | D3:.5 A2:1.5 D3:.5 A2:1.5 |
    D3:.5 A2:1.5 D3:.5 A2 A2 A2 | D3:.5 A2:1.5 D3:.5 A2:1.5 | D3:.5 A2:1.5 D3:.5 A2:1.5 |
    D3:.5 A2:1.5 D3:.5 A2:1.5 | D3:.5 A2:1.5 D3:.5 A2 A2:.25 A2 A2 A2
form:
  - {dynamic: mf, lute: broken}
  - {dynamic: mp, recorder: tune, lute: broken}
  - {dynamic: mp, treble-viol: answer, lute: broken, bass-viol: ground}
  - {dynamic: mp, virginal: division, alto-viol: mean, bass-viol: ground}
  - {dynamic: mp, recorder: tune, alto-viol: mean, lute: broken, bass-viol: ground}
  - {dynamic: mp, solo-lute: answer, bass-viol: ground}
layer: {dynamic: f, plucked-viols: pulse, trembling-viols: shiver, drum: heartbeat}
