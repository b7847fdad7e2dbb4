# A terrace, ponds and hedges before the palace doors. The board and its layouts are house.

name: {en: The palace gardens, pl: Ogrody pałacowe, pt: Os jardins do palácio}
legend:
  squares: {".": earth, ",": grass, "%": shallows, "^": height, "R": rock, "Y": tree}
  edges: {"-": wall, "s": stairs, "=": balustrade}
#  A B C D E F G H I J K L M N O P
grid: |
  +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
   , ,=^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^=, ,
  +   +                       +   +
   , ,s^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^s, ,
  +   +                       +   +
   , ,=^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^=, ,
  +   +=+=+=+=+=+s+s+=+=+=+=+=+   +
   , , , , , , . . . . , , , , , ,
  +                               +
   , , , , , , . . . . , , , , , ,
  +                               +
   , % % % , Y . . . . Y , % % % ,
  +                               +
   , % % % , Y . . . . Y , % % % ,
  +                               +
   , % % % , Y . . . . Y , % % % ,
  +                               +
   , , , , , , . . . . , , , , , ,
  +                               +
   , , , , , , % % % % , , , , , ,
  +                               +
   . . . . . . % R R % . . . . . .
  +                               +
   , , , , , , % % % % , , , , , ,
  +                               +
   , , , , , , . . . . , , , , , ,
  +                               +
   , Y Y Y Y , . . . . , Y Y Y Y ,
  +                               +
   , , , , , , . . . . , , , , , ,
  +                               +
   , , , , , , . . . . , , , , , ,
  +                               +
   , , , , Y , . . . . , Y , , , ,
  +                               +
   , , , , , , . . . . , , , , , ,
  +                               +
   Y , , , , , . . . . , , , , , Y
  + + + + + + + + + + + + + + + + +

layouts:
  - scenarios: [eskorta]
    marks:
      burgher: H15
      blue-hero: H13 I13
      blue: G14 J14 G15 I15
      blue-entry: H1 I1
      doors: H1 I1
      red-hero: H19
      red: B16 O16 B18 O18 B19 O19
      red-entry: A4 A9 A13 A17 P4 P9 P13 P17
  - scenarios: [eskorta-posla]
    marks:
      burgher: H15
      blue: G13:J14 G15 I15
      doors: H1 I1
      red: H19 B17 O17 B19 O19 A18 P18
      red-entry: A4 A9 A13 P4 P9 P13
  - scenarios: [krwawe-przyjecie]
    squares: {table: "E2:F2 K2:L2 H7:I7"}
    marks:
      burgher: G2
      courtesan: E4
      urchin: I2
      glaive-man-at-arms: J2 H4
      blue: H3 I3 F3 K3 G5 J5 C2 N2
      blue-entry: H1 I1
      red: F18:K19 A16:A17 P16:P17
      red-entry: A10 P12 C19 N19
