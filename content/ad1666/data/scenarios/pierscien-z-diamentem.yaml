id: pierscien-z-diamentem
name: {en: The Diamond Ring, pl: Pierścień z diamentem, pt: O anel de diamante}
book: [slots, clock, cards]
slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 3, commoners: 2}}
clock: {tokens: 12}
deployment: {first: red}
initiative: red
cards: 2
items: [{kind: ring}]
ways: [marked, fled]
scruples: true
search: {table: [6, 10, 14], skills: [senses, divination], finds: item}
goal: {rule: prize, subject: ring}
briefing:
  story:
    en: An elector's ring lies among the bones in a monster's lair. The monster is out; your rivals are not.
    pl: Pierścień elektora leży wśród kości w jamie potwora. Potwora nie ma, rywale są.
    pt: O anel de um eleitor está entre os ossos no covil de um monstro. O monstro saiu; os rivais, não.
  checklist:
    - en: Use the cave, with a marker on each of the four heaps of bones.
      pl: Użyjcie jaskini i połóżcie po znaczniku na czterech stertach kości.
      pt: Usem a caverna, com um marcador em cada uma das quatro pilhas de ossos.
    - en: Starting with red, take turns to place one figure on a square of your colour.
      pl: Zaczynając od czerwonego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo vermelho, alternem-se colocando uma miniatura numa casa da sua cor.
    - en: Each of you may use only one of the circled squares.
      pl: Każdemu wolno zająć tylko jedno pole z kółkiem.
      pt: Cada um só pode usar uma das casas com círculo.
  goals:
    both:
      en: Find the ring. Carry it off by a marked edge (5 VP), or hold it at the end (2 VP).
      pl: Znajdź pierścień. Wynieś go oznaczoną krawędzią (5 PZ) albo miej go na koniec gry (2 PZ).
      pt: Encontre o anel. Leve-o por uma borda marcada (5 PV) ou tenha-o no fim (2 PV).
  tie:
    en: At equal points the ring's holder wins. If nobody has it, it is a draw.
    pl: Przy równej liczbie punktów wygrywa ten, kto ma pierścień. Jeśli nikt, jest remis.
    pt: Com pontos iguais, vence quem tem o anel. Se ninguém o tem, é empate.
  hints:
    search:
      en: A partial action on a marker, standing, conscious and out of melee. The lawful and those with Faith will not do it. The searcher's Senses and Divination may be subtracted.
      pl: Akcja częściowa na znaczniku; postać musi stać, być przytomna i poza zwarciem. Praworządni i mający Wiarę tego nie zrobią. Można odjąć Zmysły i Wróżby szukającego.
      pt: Ação parcial sobre um marcador, de pé, consciente e fora do corpo a corpo. Os leais e os que têm Fé não fazem isso. Os Sentidos e a Adivinhação de quem procura podem ser subtraídos.
    leave:
      en: The marked edges are the only way out.
      pl: Wyjść można tylko oznaczonymi krawędziami.
      pt: As bordas marcadas são a única saída.
