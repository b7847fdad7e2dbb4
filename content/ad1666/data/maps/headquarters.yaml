# A town house with two wings, its cellar above it on the sheet, and the market below. The board and its layouts are house.

name: {en: The headquarters, pl: Siedziba, pt: O quartel-general}
legend:
  squares: {":": cobbles, "_": floor, "x": void, "#": stack}
  edges: {"-": wall, "|": wall, "d": shut-door, "n": window}
#  A B C D E F G H I J K L M N O P
grid: |
  + + + +-+-+-+-+-+-+-+-+-+-+ + + +
   x x x|# _ _ _ _|_ _ _ _ _|x x x
  +     +         +         +     +
   x x x|_ _ _ _ _d_ _ _ _ _|x x x
  +     +         +         +     +
   x x x|_ _ _ _ _|_ _ _ _ _|x x x
  +     +         +         +     +
   x x x|_ _ _ _ _|_ _ _ _ #|x x x
  +     +-+-+-+-+-+-+-+-+-+-+     +
   x x x x x x x x x x x x x x x x
  +                               +
   : : : : : : : : : : : : : : : :
  + +-+d+-+-+-+-+-+n+-+-+-+-+-+-+ +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _|:
  + +       +           +       + +
   :|_ _ _ _d_ _ _ _ _ _d_ _ _ _|:
  + +       +           +       + +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _n:
  + +       +-+-+d+-+-+-+       + +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _|:
  + +-+d+-+-+           +-+-+d+-+ +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _|:
  + +       +           +       + +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _|:
  + +       +   O   O   +       + +
   :n_ _ _ _d_ _ _ _ _ _d_ _ _ _n:
  + +       +           +       + +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _|:
  + +       +           +       + +
   :|_ _ _ _|_ _ _ _ _ _|_ _ _ _|:
  + +-+-+n+-+-+-+d+-+n+-+-+-+d+-+ +
   : : : : : : : : : : : : : : : :
  +                               +
   : : : : : : : : : : : : : : : :
  +                               +
   : : : : : : : : : : : : : : : :
  +                               +
   : : : : : : : : : : : : : : : :
  +                               +
   : : : : : : : : : : : : : : : :
  +-+-+-+                   +-+-+-+
  |_ _ _|: : : : : : : : : :|_ _ _|
  +     +                   +     +
  |_ _ _d: : : : : : : : : :d_ _ _|
  +     +                   +     +
  |_ _ _|: : : : : : : : : :|_ _ _|
  +-+-+-+ + + + + + + + + + +-+-+-+

layouts:
  - scenarios: [rabunek]
    within: A1:P17
    squares: {table: "H11:I11 M8:N8 C12:D12"}
    edges: {barred-door: "H15s N15s K8e K13e H2e O8e", open-door: C7n, broken-wall: H4e}
    marks:
      passage-a: E4 G7
      passage-b: L1 O7
      document: B15 F1 J3 L9 M12
      guard: H13 J8 N13 G3
      blue: F15 K15 K10 G10 O11 O15 J1 L3
      red: B6:F6 A7:A9
      lockpick: P8
      exit: A11:A13 C17:E17 M17:O17
  - scenarios: [atak-o-swicie]
    within: A6:P23
    squares: {crate: "B7 B9 D9", stack: "E18 L19", table: H11:I11}
    edges: {barred-door: "C7n H9s H15s N15s N10s K8e", wall: "O9e B13w"}
    marks:
      supplies: B7 B9 D9
      letter: G7
      prisoner: O7
      jailer: M9
      blue: F13:K14 C13 M13 H8 G16 J16
      red: F22:K23 D23:E23 L23:M23
      red-entry: A6 P6 P12
  - scenarios: [krew-na-ulicach]
    squares: {barrel: I4, table: H11:I11}
    edges: {barred-door: "C7n N15s H15s", broken-wall: B14w}
    marks:
      passage-a: E4 G7
      passage-b: L1 O7
      barrel: I4
      cellar: D1:M4
      blast: F7:K10
      market: C17:N20
      courtesan: N9
      blue: F13:K14 C13 M13 H8 G16 J16
      red: F22:K23 D23:E23 L23:M23
      inconspicuous: A11 P11 H6
