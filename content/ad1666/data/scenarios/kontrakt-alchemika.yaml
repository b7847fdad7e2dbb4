id: kontrakt-alchemika
name: {en: The Alchemist's Contract, pl: Kontrakt alchemika, pt: O contrato do alquimista}
book: [clock, complications]
largest_team: 3
clock: {tokens: 15, for_each_further_player: 3}
deployment: {first: blue}
initiative: blue
# The book's map shows how many there are of each, so those numbers are house.
items: [{kind: hand, count: 2, kept: true}, {kind: root, count: 3, kept: true}]
ways: [marked, other, fled]
cut_off: blue
deeds: [cut_hand, dig_root]
goal: {rule: contract, subject: none}
# With a test, `outcome` is what failing it brings.
complications:
  - cards: [1, 4]
    name: {en: A Thug!, pl: Zbir!, pt: Um Bandido!}
    outcome: thug
  - cards: [5, 10]
    name: {en: A loud passer-by, pl: Krzykliwy przechodzień, pt: Transeunte escandaloso}
    test: {traits: [charisma], difficulty: 7}
    outcome: discard_watch_token
  - cards: [11, 14]
    name: {en: "This way, I think", pl: To chyba tędy, pt: Acho que é por aqui}
    test: {traits: [intelligence], difficulty: 5}
    outcome: wander
  - cards: [15, 16]
    name: {en: A jutting root, pl: Wystający korzeń, pt: Raiz saliente}
    test: {traits: [senses], difficulty: 5}
    outcome: knocked_down
  - cards: [17, 20]
    name: {en: Drizzle, pl: Mżawka, pt: Garoa}
    outcome: drizzle
  - cards: [21, 24]
    name: {en: Only rats, pl: To tylko szczury, pt: São só ratos}
    outcome: nothing
briefing:
  story:
    en: An alchemist wants a mandrake root and a hanged man's hand. Being caught with either would be awkward.
    pl: Alchemik żąda korzenia mandragory i dłoni wisielca. Lepiej nie dać się z nimi przyłapać.
    pt: Um alquimista quer uma raiz de mandrágora e a mão de um enforcado. Ser pego com qualquer uma seria um problema.
  checklist:
    - en: Use the gallows. Put a marker of the same colour on each yellow square (a hand) and each purple one (a root).
      pl: Użyjcie szubienicy. Na żółtych polach (dłonie) i purpurowych (korzenie) połóżcie znaczniki w tych kolorach.
      pt: Usem a forca. Ponham um marcador da mesma cor em cada casa amarela (mão) e em cada roxa (raiz).
    - en: The Team places one figure, then the Archenemy one, and so on in turn.
      pl: Drużyna wystawia jedną postać, potem jedną Arcywróg, i tak na zmianę.
      pt: A Equipe coloca uma miniatura, depois o Arqui-inimigo outra, e assim por diante.
  goals:
    red:
      en: 1 VP for each marker that the Team still holds on the board at the end.
      pl: 1 PZ za każdy znacznik, z którym Drużyna zostanie na koniec na planszy.
      pt: 1 PV por marcador que a Equipe ainda tiver no tabuleiro no fim.
    blue:
      en: Carry markers off by the marked squares. One gives 2 VP, one of each kind 5 VP instead, and each further one 1 VP.
      pl: Wynieście znaczniki przez oznaczone pola. Jeden daje 2 PZ, para różnych zamiast tego 5 PZ, a każdy następny 1 PZ.
      pt: Levem marcadores para fora pelas casas marcadas. Um dá 2 PV, um de cada tipo dá 5 PV no lugar disso, e cada outro, 1 PV.
  tie:
    en: Equal points are a draw.
    pl: Równa liczba punktów to remis.
    pt: Com pontos iguais, é empate.
  hints:
    cut_hand:
      en: A partial action on a yellow square, with no test. The good, the lawful and those with Faith will not do it.
      pl: Akcja częściowa na żółtym polu, bez testu. Dobrzy, praworządni i mający Wiarę tego nie zrobią.
      pt: Ação parcial numa casa amarela, sem teste. Os bons, os leais e os que têm Fé não fazem isso.
    dig_root:
      en: A partial action on a purple square and a Senses test of difficulty 6. A failure can be tried again, but a fumble ruins the root.
      pl: Akcja częściowa na purpurowym polu i test Zmysłów o PT 6. Po porażce można próbować dalej, ale pech niszczy korzeń.
      pt: Ação parcial numa casa roxa e teste de Sentidos de dificuldade 6. Dá para tentar de novo, mas uma falha crítica estraga a raiz.
    item:
      en: A figure may carry any number of markers and pick up several at once, but never drops one by choice.
      pl: Postać nosi dowolnie wiele znaczników i podnosi kilka naraz, ale nigdy nie upuszcza ich z własnej woli.
      pt: Uma miniatura leva quantos marcadores quiser e pega vários de uma vez, mas nunca os larga por vontade própria.
    leave:
      en: A Team figure that leaves by any way but a marked one counts as killed.
      pl: Postać Drużyny, która zejdzie z planszy inaczej niż oznaczonym wyjściem, liczy się jako zabita.
      pt: Quem da Equipe sair por qualquer lugar que não uma saída marcada conta como morto.
