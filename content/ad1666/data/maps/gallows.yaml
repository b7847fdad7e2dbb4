# A clearing on the road out of town. The board and its layouts are house.

name: {en: The gallows, pl: Szubienica, pt: A forca}
legend:
  squares: {".": earth, ",": grass, "%": shallows, "H": scaffold, "R": rock, "Y": tree}
  edges: {"l": ladder}
#  A B C D E F G H I J K L M N O P
grid: |
  + + + + + + + + + + + + + + + + +
   , , , , , , , . . , , , , , , ,
  +                               +
   , Y , , , Y , . . , , Y , , , ,
  +                               +
   , , , , , , , . . , , , , , Y ,
  +                               +
   , , , Y , , , . . , R , , , , ,
  +                               +
   , , , , , , , . . , , , Y , , ,
  +                               +
   , , R , , . . . . . . , , , , ,
  +                               +
   Y , , , Y . . . . . . , , , , ,
  +           +                   +
   , , , , , .lH H H H . , , , , Y
  +           +       +           +
   , , Y , , . H H H Hl. , , , , ,
  +                   +           +
   , , , , , . . . . . . Y , Y , ,
  +                               +
   % % , , , . . . . . . , , , , ,
  +                               +
   % % , , , , , . . , , , , R , ,
  +                               +
   , , , , Y , , . . , , , , , , ,
  +                               +
   , , , , , , , . . , , Y , , , ,
  +                               +
   , Y , , , , , . . , , , , , Y ,
  +                               +
   , , , , , , , . . , Y , , , , ,
  + + + + + + + + + + + + + + + + +

layouts:
  - scenarios: [hieny-cmentarne, glowka-pazuzu]
    marks:
      marker: B8 E10 L7 O9
      red: F16:J16 G15:J15
      blue: G1:K1 G2:J2
      exit: G1:J1 G16:J16
  - scenarios: [rzez-w-lesie]
    marks:
      body: H8 I9
      burgher: B8
      thug: N7 O7 N8
      red: F15:J16 G14:J14
      blue: G1:K2 G3:J3
  - scenarios: [kontrakt-alchemika]
    marks:
      hand: H8 I9
      root: F10 K10 H6
      blue: G14:J15
      red: F1:K1
      red-entry: A2 P2 A5 P5
      exit: G16:J16 A9:A10
