# A run through town, from the south to a gatehouse in the north. The board and its layouts are house.

name: {en: The streets, pl: Ulice, pt: As ruas}
legend:
  squares: {":": cobbles, "_": floor, "C": crate, "#": stack, "Y": tree}
  edges: {"-": wall, "|": wall, "d": shut-door, "n": window}
#  A B C D E F G H I J K L M N
grid: |
  +-+-+-+ + + + + + + + +-+-+-+
  |_ _ _|: : : : : : : :|_ _ _|
  +     +-+-+-+-+d+-+-+-+     +
  |_ _ _|: : :|_ _ _|: :|_ _ _|
  +     +     +     +   +     +
  |_ _ _d: : :|_ _ _|: :|_ _ _|
  +     +     +     +   +-+d+-+
  |_ _ _|: : :n_ _ _|: : : : :
  +-+-+-+     +     +         +
   : : : : # :|_ _ _|: C : : :
  +           +-+d+-+     +-+-+
   : : : : : : : : : : : :|_ _|
  +-+-+-+-+             O +   +
  |_ _ _ _|: : : : : : : :|_ _|
  +       +   +-+d+-+-+   +   +
  |_ _ _ _d: :|_ _ _ _|: :|_ _|
  +       +   +       + O +   +
  |_ _ _ _|: :|_ _ _ _n: :d_ _|
  +       +   +       +   +   +
  |_ _ _ _|: :|_ _ _ _|: :|_ _|
  +-+-+-+-+   +-+-+d+-+ O +   +
   : : : : Y : : : : : : :|_ _|
  +                       +-+-+
   : : : : : : C : : : : # : :
  +   +-+d+-+-+   +-+-+-+     +
   : :|_ _ _ _|: :|_ _ _|: : :
  +   +       +   +     +     +
   : :|_ _ _ _|: :|_ _ _d: : :
  +   +       +   +     +     +
   : :n_ _ _ _|: :d_ _ _|: Y :
  +   +       +   +     +     +
   : :|_ _ _ _|: :|_ _ _|: : :
  +   +-+-+d+-+   +     +     +
   : : : : : : : :|_ _ _|: : :
  +             O +-+n+-+     +
   : : # : : : : : : : : : : :
  +-+-+                       +
  |_ _|: : : : : : : C : : : :
  +   +                 +-+-+-+
  |_ _|: : : : : : : : :|_ _ _|
  +   +                 +     +
  |_ _d: : : : : : : : :d_ _ _|
  +   +                 +     +
  |_ _|: : : : : : : : :|_ _ _|
  +-+-+ + + + + + + + + +-+-+-+

layouts:
  - scenarios: [poscig, poscig-z-pierscieniem, poscig-ze-zlodziejem]
    marks:
      blue: E20:H20
      thief: D19:I19 D20 I20 D21:I21
      red: F7 K7 H11
      red-entry: A5 I2 N4 N5
      exit: G1:I1
  - scenarios: [wielka-ucieczka]
    marks:
      blue: E19:I20
      red: E12 H11 L14 F7 K7 H6 B12 K4
      red-entry: A5 A11 N4 N5 N13
      exit: G1:I1
