# A lindworm's lair with two mouths. The board and its layouts are house.

name: {en: The cave, pl: Jaskinia, pt: A caverna}
legend:
  squares: {".": earth, "~": water, "%": shallows, "R": rock}
#  A B C D E F G H I J K L M N O
grid: |
  + + + + + + + + + + + + + + + +
   R R R R R R R R R R . . . R R
  +                             +
   R R . . . R R R R . . . . . R
  +                             +
   R . . . . . R R . . . R . . R
  +                             +
   R . . R . . . . . . . R R . R
  +                             +
   R R . . . . R R . . . . . . R
  +                             +
   R R R . R R R . . . R R . . R
  +                             +
   R . . . R R . . % % . R R . R
  +                             +
   R . R . . . . % ~ % . . . . R
  +                             +
   R . R R . % % % . . R R . . R
  +                             +
   R . . R R . . . R R R . R R R
  +                             +
   R . . . . . . R R . . . . R R
  +                             +
   R . R R . . . . . . . R . . R
  +                             +
   R . . R . . . R R . . . . . R
  +                             +
   R . . . . . R R R R . . . R R
  +                             +
   R R . . . R R R R R R R R R R
  + + + + + + + + + + + + + + + +

layouts:
  - scenarios: [pierscien-z-diamentem]
    marks:
      marker: C3 I6 G10 M13
      red: C14:E15 B14
      red-one: B11 G12
      blue: K1:M2 N2
      blue-one: N5 I4
      exit: C15:E15 K1:M1
