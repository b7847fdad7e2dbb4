id: rzez-w-lesie
name: {en: Slaughter in the Woods, pl: Rzeź w lesie, pt: Massacre na floresta}
book: [clock]
reserved: [burgher, thug]
# The book's map shows how many Thugs there are, so three is house.
neutrals: [burgher, thug, thug, thug]
clock: {turns: 8}
deployment: {first: blue}
initiative: red
items: [{kind: letter}, {kind: ring}]
parts:
  burgher: {steadfast: true}
  looter: {holds: ring}
picks:
  - role: looter
    side: blue
    neutral: thug
    least: 1
    most: 1
    question:
      en: Which Thug has the ring?
      pl: Który Zbir ma pierścień?
      pt: Qual Bandido está com o anel?
talks:
  - {character: burgher, outcomes: [joins]}
  - {character: thug, outcomes: [hands_over, unmasks], needs_marker: true, margins: {hands_over: 5}}
deeds: [search_body]
objectives:
  - cards: [1, 8]
    rule: keep
    subject: burgher
    penalty: innocent_blood
    name: {en: Win over the Burgher, pl: Przekonaj Mieszczanina, pt: Convencer o Burguês}
    text:
      en: Recruit the Burgher, and have him on the board at the end (5 VP; 2 if seriously wounded).
      pl: Zwerbuj Mieszczanina i miej go na koniec gry na planszy (5 PZ; 2, jeśli jest ciężko ranny).
      pt: Recrute o Burguês e tenha-o no tabuleiro no fim (5 PV; 2 se gravemente ferido).
  - cards: [9, 16]
    rule: hold
    subject: letter
    name: {en: Recover the document, pl: Odzyskaj dokument, pt: Recuperar o documento}
    text:
      en: Get the letter from the hanged men, and hold it on the board at the end (5 VP).
      pl: Zabierz list wisielcom i miej go na koniec gry na planszy (5 PZ).
      pt: Pegue a carta dos enforcados e tenha-a no tabuleiro no fim (5 PV).
  - cards: [17, 24]
    rule: hold
    subject: ring
    name: {en: Precious loot, pl: Cenny łup, pt: Saque precioso}
    text:
      en: Get the ring from the Thugs, and hold it on the board at the end (5 VP).
      pl: Odbierz Zbirom pierścień i miej go na koniec gry na planszy (5 PZ).
      pt: Tome o anel dos Bandidos e tenha-o no tabuleiro no fim (5 PV).
briefing:
  story:
    en: Two bands meet at the gallows outside town, where there are a Burgher, two hanged men and some Thugs with a ring.
    pl: Dwie bandy spotykają się pod miejską szubienicą. Są tam Mieszczanin, dwaj wisielcy i Zbiry z pierścieniem.
    pt: Dois bandos se encontram na forca fora da cidade, onde há um Burguês, dois enforcados e uns Bandidos com um anel.
  checklist:
    - en: Use the gallows. The Burgher and the Thugs go on their squares, and blue gives one Thug the ring.
      pl: Użyjcie szubienicy. Mieszczanin i Zbiry stają na swoich polach, a niebieski daje jednemu Zbirowi pierścień.
      pt: Usem a forca. O Burguês e os Bandidos ficam nas casas deles, e o azul dá o anel a um Bandido.
    - en: Starting with blue, take turns to place one figure on a square of your colour.
      pl: Zaczynając od niebieskiego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo azul, alternem-se colocando uma miniatura numa casa da sua cor.
  tie:
    en: At equal points red wins if its objective is met, even in part, and blue if not.
    pl: Przy równej liczbie punktów wygrywa czerwony, jeśli choć częściowo wypełnił cel, a niebieski, jeśli nie.
    pt: Com pontos iguais, vence o vermelho se cumpriu o objetivo, mesmo em parte, e o azul se não.
  hints:
    search_body:
      en: A partial action on a hanged man's square. On a red card the searcher has the letter; on a black one it lies by the other body.
      pl: Akcja częściowa na polu wisielca. Czerwona karta daje list szukającemu, a przy czarnej list leży przy drugim ciele.
      pt: Ação parcial na casa de um enforcado. Com naipe vermelho, quem procura fica com a carta; com preto, ela está junto ao outro corpo.
    talk:
      en: The Burgher can be recruited. The Thugs stand guard. An adjacent Inconspicuous figure can pick their pocket, or talk the ring out of them by winning a Charisma contest by 5; losing it costs the marker.
      pl: Mieszczanina można zwerbować. Zbiry pilnują łupu. Sąsiadująca niepozorna postać może je okraść albo wyprosić pierścień, wygrywając o 5 przeciwstawny test Charyzmy; porażka odbiera jej znacznik.
      pt: O Burguês pode ser recrutado. Os Bandidos montam guarda. Um Discreto adjacente pode furtá-los, ou obter o anel vencendo por 5 um teste oposto de Carisma; se perder, perde o marcador.
    kill:
      en: Killing the Burgher while he is neutral costs 2 VP. If he was the objective, nobody scores for it.
      pl: Zabicie neutralnego Mieszczanina kosztuje 2 PZ. Jeśli był celem, nikt nie dostaje punktów za cel.
      pt: Matar o Burguês ainda neutro custa 2 PV. Se ele era o objetivo, ninguém pontua pelo objetivo.
    leave:
      en: Taking the objective's letter or ring off the board gives your opponent the 5 VP.
      pl: Wyniesienie z planszy listu lub pierścienia, który jest celem, daje 5 PZ przeciwnikowi.
      pt: Tirar do tabuleiro a carta ou o anel do objetivo dá os 5 PV ao adversário.
