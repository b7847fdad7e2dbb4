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
   : :|# _ _ _|_ _ _d_ _ _n:|. . #|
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
  +   +-+n+-+d+-+n+-+-+d+-+       +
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
  - scenarios: [morderstwo-w-tawernie]
    within: A1:M11
    squares: {table: "D6:E6 D8:D9 H7:H8"}
    edges: {open-door: F10s, open: "M3:M7e M11s"}
    marks:
      bearer: G6
      blue-hero: F5
      blue: C6 E3 H3 K7 K9
      red-hero: F10
      red: D11 E11 G11 J11 B8 M9
  - scenarios: [zasadzka, zasadzka-ze-zlodziejem]
    squares: {table: "D6:E6 D8:D9 H7:H8"}
    edges: {broken-wall: "C14e I17s O7s"}
    marks:
      bearer: D18 E18
      thief: D18 E18
      pigeon: K3
      blue-hero: E7 G8 F6
      blue: C8 I6 E9 K8
      red: B14 I15 N14 B17
      red-entry: A6 A17 P10 P17 M1
