# The book gives the numerals and the faces, but not which goes with which: the order is house.

event_faces:
  ranks: ["9", "10", J, Q, K, A]
  suits: [clubs, diamonds, hearts, spades]
