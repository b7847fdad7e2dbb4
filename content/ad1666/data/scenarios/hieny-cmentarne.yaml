id: hieny-cmentarne
name: {en: Grave Robbers, pl: Hieny cmentarne, pt: Ladrões de túmulos}
book: [slots, clock, cards]
slots: {red: {heroes: 4, commoners: 3}, blue: {heroes: 4, commoners: 3}}
agreed_commoners: [3, 4]
clock: {tokens: 16}
deployment: {first: red}
initiative: red
cards: 3
items: [{kind: map}]
ways: [marked, other, fled]
scruples: true
search: {table: [6, 10, 14], skills: [contacts, divination], whole_band: true, finds: grave}
finders: [red, blue]
goal: {rule: prize, subject: map}
briefing:
  story:
    en: A hanged man was buried with a map on him. There are four fresh graves, and nobody knows which is his.
    pl: Wisielca pochowano razem z mapą. Świeże groby są cztery i nikt nie wie, który jest jego.
    pt: Um enforcado foi enterrado com um mapa. Há quatro covas recentes, e ninguém sabe qual é a dele.
  checklist:
    - en: Put a marker on each of the four graves.
      pl: Połóżcie po znaczniku na czterech grobach.
      pt: Ponham um marcador em cada uma das quatro covas.
    - en: Starting with red, take turns to place one figure on a square of your colour.
      pl: Zaczynając od czerwonego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo vermelho, alternem-se colocando uma miniatura numa casa da sua cor.
  goals:
    both:
      en: Dig up the map. Carry it off by a marked edge (5 VP), or hold it at the end (2 VP).
      pl: Wykop mapę. Wynieś ją oznaczoną krawędzią (5 PZ) albo miej ją na koniec gry (2 PZ).
      pt: Desenterre o mapa. Leve-o por uma borda marcada (5 PV) ou tenha-o no fim (2 PV).
  tie:
    en: At equal points the map's holder wins. If nobody has it, it is a draw.
    pl: Przy równej liczbie punktów wygrywa ten, kto ma mapę. Jeśli nikt, jest remis.
    pt: Com pontos iguais, vence quem tem o mapa. Se ninguém o tem, é empate.
  hints:
    search:
      en: Digging is a full action on a marker, standing, not stunned and out of melee. The lawful and those with Faith will not do it. The band's Contacts and Divination may be subtracted.
      pl: Kopanie to akcja pełna na znaczniku; postać musi stać, nie być ogłuszona ani w zwarciu. Praworządni i mający Wiarę tego nie zrobią. Można odjąć Znajomości i Wróżby bandy.
      pt: Cavar é uma ação completa sobre um marcador, de pé, sem atordoamento e fora do corpo a corpo. Os leais e os que têm Fé não fazem isso. Os Contatos e a Adivinhação do bando podem ser subtraídos.
    find:
      en: In the right grave, a figure of either band that could dig finds the map with a partial action and a Senses test of difficulty 7.
      pl: We właściwym grobie postać dowolnej bandy, która mogłaby kopać, znajduje mapę akcją częściową i testem Zmysłów o PT 7.
      pt: Na cova certa, alguém de qualquer bando que possa cavar acha o mapa com uma ação parcial e um teste de Sentidos de dificuldade 7.
    leave:
      en: Carrying the map off by an unmarked edge gives your opponent the 5 VP.
      pl: Wyniesienie mapy nieoznaczoną krawędzią daje 5 PZ przeciwnikowi.
      pt: Levar o mapa por uma borda não marcada dá os 5 PV ao adversário.
