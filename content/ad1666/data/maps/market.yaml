# A square with arcades and a well. The board and its layouts are house.

name: {en: The market by night, pl: Rynek nocą, pt: O mercado à noite}
legend:
  squares: {":": cobbles, "_": floor, "R": rock}
  edges: {"-": wall, "|": wall, "d": shut-door, "n": window}
#  A B C D E F G H I J K L M N O
grid: |
  +-+-+-+-+-+ + + + + +-+-+-+-+-+
  |_ _ _ _ _|: : : : :|_ _ _ _ _|
  +         +         +         +
  |_ _ _ _ _n: : : : :n_ _ _ _ _|
  +         +         +         +
  |_ _ _ _ _|: : : : :|_ _ _ _ _|
  +-+-+d+-+-+         +-+-+d+-+-+
   : : : : : : : : : : : : : : :
  + O O O O             O O O O +
   : : : : : : : : : : : : : : :
  +-+-+                     +-+-+
  |_ _|: : : : : : : : : : :|_ _|
  +   +                     +   +
  |_ _|: : : : : : : : : : :|_ _|
  +   +                     +   +
  |_ _d: : : : : R : : : : :d_ _|
  +   +                     +   +
  |_ _|: : : : : : : : : : :|_ _|
  +   +                     +   +
  |_ _|: : : : : : : : : : :|_ _|
  +-+-+                     +-+-+
   : : : : : : : : : : : : : : :
  + O O O O             O O O O +
   : : : : : : : : : : : : : : :
  +-+-+d+-+-+         +-+-+d+-+-+
  |_ _ _ _ _|: : : : :|_ _ _ _ _|
  +         +         +         +
  |_ _ _ _ _n: : : : :n_ _ _ _ _|
  +         +         +         +
  |_ _ _ _ _|: : : : :|_ _ _ _ _|
  +-+-+-+-+-+ + + + + +-+-+-+-+-+

layouts:
  - scenarios: [przekupka, przekupka-w-strachu]
    squares: {stall: "E6:F6 J10:K10 L6:L7 D9:D10", crate: "H5 H11 F8 J8", stack: "J5 F11"}
    marks:
      courtesan: G7 I9 K7 E9
      red: F1:J1 G2:I2
      blue: F15:J15 G14:I14
