id: morderstwo-w-tawernie
name: {en: Murder in the Tavern, pl: Morderstwo w tawernie, pt: Assassinato na taverna}
book: [slots, clock, cards]
slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 2, commoners: 2}}
clock: {tokens: 12}
deployment: {first: red}
initiative: red
must_go_first: true
cards: 2
items: [{kind: letter}]
parts: {bearer: {holds: letter}}
picks:
  - role: bearer
    side: blue
    among: heroes
    least: 1
    most: 1
    question:
      en: Which hero begins with the letter?
      pl: Który bohater zaczyna z listem?
      pt: Qual herói começa com a carta?
goal: {rule: prize, subject: letter}
briefing:
  story:
    en: The innkeeper is dead, blue has his letter, and red is coming through the door.
    pl: Karczmarz nie żyje, jego list mają niebiescy, a w progu stają czerwoni.
    pt: O taverneiro está morto, os azuis têm a carta dele e os vermelhos estão à porta.
  checklist:
    - en: Use the tavern's quarter of the board, with the tables and the open door as the Scenario Book shows.
      pl: Użyjcie ćwiartki planszy z tawerną; stoły i otwarte drzwi jak w Księdze Scenariuszy.
      pt: Usem o quarto do tabuleiro com a taverna, com as mesas e a porta aberta como no Livro de Cenários.
    - en: Blue's hero with the letter goes on the letter's square.
      pl: Niebieski bohater z listem staje na polu listu.
      pt: O herói azul com a carta fica na casa da carta.
    - en: Then take turns to place one figure. The squares marked for heroes must be filled.
      pl: Potem wystawiajcie na zmianę po jednej postaci. Pola dla bohaterów muszą być zajęte.
      pt: Depois alternem-se colocando uma miniatura. As casas de herói precisam ser ocupadas.
  goals:
    both:
      en: Carry the letter off the board (5 VP), or hold it at the end (2 VP).
      pl: Wynieś list poza planszę (5 PZ) albo miej go na koniec gry (2 PZ).
      pt: Leve a carta para fora do tabuleiro (5 PV) ou tenha-a no fim (2 PV).
  tie:
    en: At equal points the letter's holder wins. If nobody has it, it is a draw.
    pl: Przy równej liczbie punktów wygrywa ten, kto ma list. Jeśli nikt, jest remis.
    pt: Com pontos iguais, vence quem tem a carta. Se ninguém a tem, é empate.
