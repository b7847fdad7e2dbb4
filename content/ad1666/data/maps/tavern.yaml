# An inn with its stable, and the lanes below it. The board and its layouts are house.

name: {en: The tavern, pl: Tawerna, pt: A taverna}
legend:
  squares: {".": earth, ":": cobbles, "_": floor, "#": stack, "R": rock, "Y": tree, "U": barrel}
  edges: {"-": wall, "|": wall, "d": shut-door, "n": window}
#  A B C D E F G H I J K L M N O P
grid: |
  + + + + + + + + + + + + + + + + +
   Y : : : : : : : : : : : : : : :
  +   +-+-+n+-+-+d+-+-+-+-+       +
   : :|_ _ _ U|_ _ _|_ _ _|: : : :
  +   +       +     +     + +-+-+-+
   : :|# _ _ _|_ _ _d_ _ _|:|. . #|
  +   +       +     +     + +     +
   : :|_ _ _ _|_ _ _|_ _ _|:|. . #|
  +   +-+d+-+-+-+d+-+     + +     +
   : :|_ _ _ _ _ _ _|_ _ _|:d. . .|
  +   +             +-+-+-+ +     +
   : :|_ _ _ _ _ _ _|_ _ U|:|. . .|
  +   +             +     + +     +
   : :n_ _ _ _ _ _ _|_ _ _|:|. . .|
  +   +       O     +     + +-+-+-+
   : :|_ _ _ _ _ _ _d_ _ _n: : : :
  +   +             +     +       +
   : :n_ _ _ _ _ _ _|_ _ _|: Y : :
  +   +             +     +       +
   : :|_ _ _ _ _ _ _|_ _ #|: : : :
  +   +-+-+-+d+-+-+-+-+d+-+       +
   : : : : : : : : : : : : : : : :
  +                       +-+-+n+-+
   : : : : : : : : : : : :|_ _ _ _|
  +-+d+-+                 +       +
  |_ _ _|: : : : : : : : :|_ _ _ _|
  +     +     +-+d+-+-+   +       +
  |_ _ _|: : :|_ _ _ _|: :d_ _ _ _|
  +     +     +       +   +       +
  |_ _ _|: R :|_ _ _ _|: :|_ _ _ _|
  +-+-+-+     +       +   +-+-+-+-+
   : : : : : :n_ _ _ _d: : : : : :
  +           +       +           +
   : : : : : :|_ _ _ _|: Y : : : :
  +           +-+-+-+-+           +
   : : : : : : : : : : : : : : : Y
  + + + + + + + + + + + + + + + + +

layouts:
  # The yard opens only to the east, so that the letter cannot be gone in one activation.
  - scenarios: [morderstwo-w-tawernie]
    within: A1:M11
    squares: {table: "D6:E6 D8:D9 H7:H8"}
    edges: {open-door: F10s, wall: "A1:A11w A1:M1n A11:L11s M1:M7e L8e M7s"}
    marks:
      bearer: G6
      blue-hero: K3
      blue: J2 K2 J4 K4
      red-hero: F10
      red: D11 E11 G11 J11 B8 M9
  - scenarios: [zasadzka, zasadzka-ze-zlodziejem]
    squares: {table: "D6:E6 D8:D9 H7:H8"}
    edges: {broken-wall: "C14e I17s O7s"}
    marks:
      bearer: P17 O18
      thief: P17 O18
      pigeon: K3
      blue-hero: D3 E3 F3
      blue: C2:E2 C4
      red: K14 K16 J12 F16
      red-entry: A11 H18 P10 M1
