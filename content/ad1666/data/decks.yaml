# The book gives the numerals and the faces, but not which goes with which: the order is house.

event_faces:
  ranks: ["9", "10", J, Q, K, A]
  suits: [clubs, diamonds, hearts, spades]

# The book names these decks, but not their cards or any hand limit: all of this is house.
player_deck:
  ranks: ["2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K, A]
  jokers: 2
  hand_limit: 5
magic_deck:
  numbers: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]
