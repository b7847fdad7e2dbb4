# Learn to play. The scenario, its bands and its map are all house.

scenario:
  id: tutorial
  name: {en: A brawl for a letter, pl: Bijatyka o list, pt: Briga por uma carta}
  slots: {red: {heroes: 0, commoners: 0}, blue: {heroes: 0, commoners: 0}}
  joins: {red: [aramis, porthos], blue: [thug, henchman]}
  clock: {tokens: 12}
  initiative: red
  must_go_first: true
  cards: 1
  items: [{kind: letter}]
  parts: {thug: {holds: letter}}
  ways: [marked, fled]
  ends_when_carried_off: true
  goal: {rule: prize, subject: letter}
  briefing:
    story:
      en: Two ruffians have stolen a letter and barred themselves in a tavern.
      pl: Dwaj łotrzykowie ukradli list i zaryglowali się w tawernie.
      pt: Dois rufiões roubaram uma carta e se trancaram numa taverna.
    checklist: []
    goals:
      both:
        en: Carry the letter out by the green square (5 VP), or hold it at the end (2 VP).
        pl: Wynieś list przez zielone pole (5 PZ) albo miej go na koniec gry (2 PZ).
        pt: Leve a carta embora pela casa verde (5 PV) ou tenha-a no fim (2 PV).
    tie:
      en: At equal points the letter's holder wins. If nobody has it, it is a draw.
      pl: Przy równej liczbie punktów wygrywa ten, kto ma list. Jeśli nikt, jest remis.
      pt: Com pontos iguais, vence quem tem a carta. Se ninguém a tem, é empate.

# Aramis needs a whole activation to come near the door, and so leaves it to Porthos.
map:
  id: tutorial
  name: {en: A small tavern, pl: Mała tawerna, pt: Uma pequena taverna}
  scenarios: [tutorial]
  #  A B C D E F G H I J K
  grid: |
    + + + + + +-+-+-+-+-+-+
     , , Y , ,|U _ _ _ _ U|
    +         +           +
     , , , , ,|_ T T _ _ _|
    +         +           +
     Y , , , ,|_ _ _ _ _ _|
    +         +           +
     , , , , U|_ _ _ _ _ _|
    +         +-+-+-+-+b+-+
     : : : : : : : : : : :
    +                     +
     : : : : : : : : : : :
    +                     +
     : : : : : : : : : : :
    + + + + + + + + + + + +
  marks: {aramis: A6, porthos: H7, thug: J1, henchman: G3, exit: K7}
