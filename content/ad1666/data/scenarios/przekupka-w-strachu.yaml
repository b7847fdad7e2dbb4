id: przekupka-w-strachu
extends: przekupka
talks:
  - character: courtesan
    outcomes: [hands_over, joins, bolts]
    margins: {joins: 3, bolts: 3}
    skill: rich
    modifiers: {red: -1}
bonuses: [{rule: survives, role: courtesan, points: 1}]
briefing:
  hints:
    talk:
      en: She fears red, who takes −1 to persuade her. Add Rich to Charisma. Win, and she hands the letter over. Win by 3 or more, and she joins you. Lose by 3 or more, and your opponent moves her 4 squares.
      pl: Boi się czerwonych, którzy mają −1 do przekonywania. Do Charyzmy dodaj Bogatego. Wygrana daje list. Przy wygranej o 3 lub więcej Kurtyzana dołącza do bandy, a przy przegranej o 3 lub więcej przeciwnik porusza ją o 4 pola.
      pt: Ela teme os vermelhos, que têm −1 para convencê-la. Some Rico ao Carisma. Se vencer, ela entrega a carta. Vencendo por 3 ou mais, ela se junta a você. Perdendo por 3 ou mais, o adversário a move 4 casas.
    leave:
      en: Any edge that is not a wall is a way out.
      pl: Wyjść można każdą krawędzią, która nie jest ścianą.
      pt: Qualquer borda que não seja parede é uma saída.
  notes:
    - en: A band that has the Courtesan alive at the end gets 1 VP.
      pl: Banda, w której Kurtyzana dożyje końca gry, dostaje 1 PZ.
      pt: O bando que tiver a Cortesã viva no fim ganha 1 PV.
