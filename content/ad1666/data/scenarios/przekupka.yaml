id: przekupka
name: {en: The Huckster, pl: Przekupka, pt: A vendedora}
book: [slots, clock, cards]
slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 3, commoners: 2}}
reserved: [courtesan]
neutrals: [courtesan]
clock: {tokens: 12}
deployment: {first: red}
cards: 2
gloom: night
items: [{kind: letter}]
parts: {courtesan: {holds: letter}}
talks:
  - character: courtesan
    outcomes: [hands_over, joins, bolts]
    margins: {joins: 3, bolts: 3}
    skill: rich
deeds: [place]
ends_when_carried_off: true
goal: {rule: prize, subject: letter}
briefing:
  story:
    en: A Courtesan has a stolen letter for sale in the market at night, and has invited two buyers.
    pl: Kurtyzana sprzedaje nocą na rynku skradziony list. Zaprosiła dwóch kupców naraz.
    pt: Uma Cortesã vende uma carta roubada na praça, à noite, e chamou dois compradores.
  checklist:
    - en: Use the part of the town shown in the Scenario Book, with its stalls and crates.
      pl: Użyjcie części miasta z ilustracji w Księdze Scenariuszy, ze straganami i skrzyniami.
      pt: Usem a parte da cidade ilustrada no Livro de Cenários, com as barracas e os caixotes.
    - en: Starting with red, take turns to place one figure on a square of your colour.
      pl: Zaczynając od czerwonego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo vermelho, alternem-se colocando uma miniatura numa casa da sua cor.
    - en: Only then is a card drawn for the Courtesan's square. She has the letter.
      pl: Dopiero wtedy karta wskazuje pole Kurtyzany. To ona ma list.
      pt: Só então uma carta de evento indica a casa da Cortesã. A carta roubada está com ela.
  goals:
    both:
      en: Get the letter. Carry it off (5 VP, and the game ends), or hold it at the end (2 VP).
      pl: Zdobądź list. Wynieś go (5 PZ i koniec gry) albo miej go na koniec gry (2 PZ).
      pt: Consiga a carta. Leve-a para fora (5 PV e fim de jogo) ou tenha-a no fim (2 PV).
  tie:
    en: At equal points the letter's holder wins. If no band has it, it is a draw.
    pl: Przy równej liczbie punktów wygrywa ten, kto ma list. Jeśli nie ma go żadna banda, jest remis.
    pt: Com pontos iguais, vence quem tem a carta. Se nenhum bando a tem, é empate.
  hints:
    talk:
      en: Add Rich to Charisma. Win, and she hands the letter over. Win by 3 or more, and she joins you. Lose by 3 or more, and your opponent moves her 4 squares.
      pl: Do Charyzmy dodaj Bogatego. Wygrana daje list. Przy wygranej o 3 lub więcej Kurtyzana dołącza do bandy, a przy przegranej o 3 lub więcej przeciwnik porusza ją o 4 pola.
      pt: Some Rico ao Carisma. Se vencer, ela entrega a carta. Vencendo por 3 ou mais, ela se junta a você. Perdendo por 3 ou mais, o adversário a move 4 casas.
    leave:
      en: Any edge that is not a wall is a way out.
      pl: Wyjść można każdą krawędzią, która nie jest ścianą.
      pt: Qualquer borda que não seja parede é uma saída.
