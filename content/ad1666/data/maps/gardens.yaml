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
      burgher: H19
      blue-hero: H17 I17
      blue: G18 J18 G19 I19
      blue-entry: H1 I1
      doors: H1 I1
      red-hero: H7
      red: E9 L9 C12 N12 E5 L5 I6
      red-entry: A4 A9 A13 A17 P4 P9 P13 P17
  - scenarios: [eskorta-posla]
    marks:
      burgher: H19
      blue: G17:J18 G19 I19
      doors: H1 I1
      red: H7 E9 L9 C12 N12 E5 L5 I6
      red-entry: A4 A9 A13 P4 P9 P13
  - scenarios: [krwawe-przyjecie]
    squares: {table: "E2:F2 K2:L2 H7:I7"}
    marks:
      burgher: H5
      courtesan: E10
      urchin: M10
      glaive-man-at-arms: N10 I4
      blue: G2 J2 G6 J6 G9 J9 E4 L4
      blue-entry: H1 I1
      red: F18:K19 A16:A17 P16:P17
      red-entry: A10 P12 C19 N19
