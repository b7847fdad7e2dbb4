# Sheds above the Danube's bank, and the boats below it. The board and its layouts are house.

name: {en: The slums, pl: Slumsy, pt: Os cortiços}
legend:
  squares: {".": earth, "_": floor, "~": water, "B": boat, "R": rock, "Y": tree}
  edges: {"-": wall, "|": wall, "d": shut-door, "n": window, "h": ledge, "p": planks}
#  A B C D E F G H I J K L M N O P
grid: |
  + + + + + + + +-+-+-+ + + + + + +
   . . . . . . .|_ _ _|. . . . . .
  + +-+-+-+     +     +   +-+-+-+ +
   .|_ _ _|. . .|_ _ _n. .|_ _ _|.
  + +     +     +     +   +     + +
   .|_ _ _n. Y .|_ _ _|. .d_ _ _|.
  + +     +     +-+d+-+   +     + +
   .|_ _ _|. . . . . . . .|_ _ _|.
  + +-+d+-+               +-+-+-+ +
   . . . . . . . . . . . . . . . .
  +                               +
   . . . . . . . . . . Y . . . . .
  +           +-+-+-+     +-+d+-+ +
   . . . . . .|_ _ _|. . .|_ _ _|.
  + +-+n+-+   +     +     +     + +
   .|_ _ _|. .d_ _ _n. . .n_ _ _|.
  + +     +   +     +     +     + +
   .|_ _ _d. .|_ _ _|. . .|_ _ _|.
  + +     +   +-+-+-+     +-+-+-+ +
   .|_ _ _|. . . . . . . . . . . .
  + +-+-+-+         +-+d+-+-+     +
   . . . . . . . . .|_ _ _ _|. . .
  + +-+-+-+-+       +       +     +
   .|_ _ _ _|. . R .|_ _ _ _|. . Y
  + +       +       +       +     +
   .|_ _ _ _d. . . .|_ _ _ _n. . .
  + +       +       +       +     +
   .|_ _ _ _|. . . .|_ _ _ _|. . .
  + +-+-+-+-+       +-+-+-+-+     +
   . . . . . . . . . . . . . . . .
  +h+h+p+h+h+h+h+p+h+h+h+h+h+p+h+h+
   . . . . . . . . . . . . . . . .
  +                               +
   ~ . . . . . . . . . . . . . . ~
  +                               +
   ~ B ~ ~ ~ B B B B ~ ~ ~ B ~ ~ ~
  +                               +
   ~ ~ ~ ~ ~ B B B B ~ ~ ~ B ~ ~ ~
  +                               +
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  + + + + + + + + + + + + + + + + +

layouts:
  - scenarios: [dorwac-malego]
    within: A1:P10
    edges:
      open: J10:M10s
      weakened-wall: "D3e J2e I8e M8w C8n B3w H2w H9s O8e"
    marks:
      marker: C3 I2 H8 N8
      red: A5:A7 B5:B7
      blue: P4:P7 O5:O6
  - scenarios: [uwolnic-wilhelma]
    squares: {crate: "G11 O11 E16", stack: "F6 K16 L5"}
    edges: {barred-door: G8w, open-door: "E13e K11n", wall: I8e}
    marks:
      burgher: I7
      guard: F9 K9 G14
      blue-hero: L12
      blue: K13 C13 D12
      blue-entry: P2:P4
      red: A1:D1 N1:P1
      boat: F18:I19
  - scenarios: [porwanie]
    squares: {crate: "G11 O11", stack: F6}
    marks:
      marker: C3 N3 H8 C9
      blue: A1:G1 A2:A4
      red: P3:P10
      red-entry: P1 A12 P15 A16
      exit: E1:G1
      boat: F18:I19
