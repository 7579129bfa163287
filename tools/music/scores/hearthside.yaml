# "Hearthside": six divisions on a ground in A minor, in triple time, for the table.
tempo: 120
metre: 3
loudness: -28
ambience: {fire: -45, wind: -50}
accompaniment: [broken, pulse, shiver]
lines:
  ground: A2:3 | C3 | G2 | A2 | F2 | C3 | D3 | E3 | A2 | C3 | G2 | E2 | F2 | D3 | E3 | A2:2 r:1
  broken: A2:1 E3 C4 | C3 G3 E4 | G2 D3 B3 | A2 E3:.5 A3 C4:1 |
    F2 C3 A3 | C3 G3 E4 | D3 A3 F4 | E3 B3:.5 E4 G#3:1 |
    A2 E3 C4 | C3 G3 E4 | G2 D3 B3 | E2 B2:.5 E3 G3:1 |
    F2 C3 A3 | D3 A3 F4 | E3 B3 E4 | A2 E3:.5 A3 C#4:1
  tune: A4:1 E5 C5 | G5:1.5 F5:.5 E5:1 | D5:1.5 C5:.5 B4:1 | C5:2 r:1 |
    A4 C5 F5 | E5:1.5 D5:.5 C5:1 | F5:1.5 E5:.5 D5:1 | B4:2 r:1 |
    A4 E5 C5 | G5:1.5 F5:.5 E5:1 | B4 D5 G5 | G5:2 E5:1 |
    A5:1.5 G5:.5 F5:1 | F5 E5 D5 | B4:1.5 A4:.5 G#4:1 | A4:2 r:1
  answer: C4:2 E4:1 | E4:2 G4:1 | B4:2 G4:1 | E4:3 | A4:2 F4:1 | G4:2 E4:1 | F4 A4:2 | G#4 r:1 |
    C4:2 E4:1 | E4:2 G4:1 | G4:2 B4:1 | B4:2 G4:1 | A4:3 | A4:1 G4 F4 | E4:3 | E4:1 C#4 r
  division: A4:.5 B4 C5 D5 E5 C5 | G5 E5 G5 F5 E5 C5 | D5 E5 D5 C5 B4 D5 | C5 B4 C5 E5 A4:1 |
    A4:.5 G4 A4 C5 F5 A5 | E5 F5 E5 D5 C5 E5 | F5 G5 F5 E5 D5 F5 | B4 A4 G#4 B4 E5:1 |
    C5:.5 B4 A4 B4 C5 A4 | E5 D5 E5 F5 G5 E5 | B4 C5 D5 E5 D5 B4 | G5 E5 B4 E5 G5 E5 |
    A5 G5 F5 E5 F5 C5 | F5 E5 D5 C5 D5 F5 | B4 C5 B4 A4 G#4 B4 | A4:2 r:1

  pulse: A2:.5 A2 A2 A2 E2 A2 | C3 C3 C3 C3 G2 C3 | G2 G2 G2 G2 D2 G2 | A2 A2 A2 A2 E2 A2 |
    F2 F2 F2 F2 C3 F2 | C3 C3 C3 C3 G2 C3 | D3 D3 D3 D3 A2 D3 | E2 E2 E2 E2 B2 E2 |
    A2 A2 A2 A2 E2 A2 | C3 C3 C3 C3 G2 C3 | G2 G2 G2 G2 D2 G2 | E2 E2 E2 E2 B2 E2 |
    F2 F2 F2 F2 C3 F2 | D2 D2 D2 D2 A2 D2 | E2 E2 E2 E2 B2 E2 | A2 A2 A2 A2 E2 E2
  shiver: E5+A5:3 | E5+G5 | D5+B5 | C5+A5 | C5+A5 | C5+G5 | F5+A5 | E5+G#5 |
    E5+A5 | E5+C6 | D5+B5 | E5+B5 | F5+A5 | F5+A5 | E5+G#5 | E5+A5
  heartbeat: D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2:1.5 A2:.5 A2 |
    D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2 A2 A2 A2 A2 |
    D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2:1.5 A2:.5 A2 |
    D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2:2.5 | D3:.5 A2 A2 A2 A2 A2
form:
  - {dynamic: mp, lute: broken, alto-viol: answer}
  - {dynamic: mp, recorder: tune, lute: broken}
  - {dynamic: mp, solo-lute: division, bass-viol: ground}
  - {dynamic: mp, treble-viol: tune, alto-viol: answer, bass-viol: ground}
  - {dynamic: mp, recorder: division, virginal: broken}
  - {dynamic: mp, solo-lute: tune, lute: answer ground}
layer: {dynamic: f, plucked-viols: pulse, trembling-viols: shiver, drum: heartbeat}
