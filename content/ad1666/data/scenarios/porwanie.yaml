id: porwanie
name: {en: The Kidnapping, pl: Porwanie, pt: O sequestro}
book: [clock, complications]
reserved: [urchin]
neutrals: [urchin]
exempt: urchin
clock: {tokens: 14, for_each_further_player: 2}
deployment: {first: blue}
initiative: blue
parts: {urchin: {place: hidden, ways: [other, fled]}}
# The book's map shows how many there are, so this number is house.
hiding_places: 4
ways: [marked, other, fled]
cut_off: blue
capture: {by: red, role: urchin}
deeds: [ferry]
goal: {rule: kidnapping, subject: urchin, breaks_ties: false}
# With a test, `outcome` is what failing it brings.
complications:
  - cards: [1, 4]
    name: {en: A Thug!, pl: Zbir!, pt: Um Bandido!}
    outcome: thug
  # The book prints Zręczność, which is no trait elsewhere; it is read as Zwinność.
  - cards: [5, 10]
    name: {en: A distant patrol, pl: Patrol w oddali, pt: Patrulha ao longe}
    test: {traits: [stealth, agility], difficulty: 7, inconspicuous_difficulty: 5}
    outcome: discard_two_watch_tokens
  # The book prints this row as XXI-XIV; XI-XIV is the only range left uncovered.
  - cards: [11, 14]
    name: {en: "This way, I think", pl: To chyba tędy, pt: Acho que é por aqui}
    test: {traits: [intelligence], difficulty: 5}
    outcome: wander
  - cards: [15, 16]
    name: {en: A bolting horse, pl: Spłoszony koń, pt: Cavalo em disparada}
    test: {traits: [strength], difficulty: 6}
    outcome: knocked_down
  - cards: [17, 20]
    name: {en: A distant shot, pl: Strzał w oddali, pt: Tiro ao longe}
    outcome: add_watch_token
  - cards: [21, 24]
    name: {en: Only rats, pl: To tylko szczury, pt: São só ratos}
    outcome: nothing
briefing:
  story:
    en: An Urchin with a secret waits for the Team in the slums. The Archenemy wants him, alive for preference.
    pl: W slumsach na Drużynę czeka Urwis, który coś wie. Arcywróg też go chce, najlepiej żywego.
    pt: Um Moleque com um segredo espera a Equipe nos cortiços. O Arqui-inimigo também o quer, de preferência vivo.
  checklist:
    - en: Use the slums, with a marker on each yellow square.
      pl: Użyjcie slumsów i połóżcie po znaczniku na żółtych polach.
      pt: Usem os cortiços, com um marcador em cada casa amarela.
    - en: The Team places one figure, then the Archenemy one, and so on in turn.
      pl: Drużyna wystawia jedną postać, potem jedną Arcywróg, i tak na zmianę.
      pt: A Equipe coloca uma miniatura, depois o Arqui-inimigo outra, e assim por diante.
  goals:
    red:
      en: Capture the Urchin and lead him off the board (5 VP), or have him dead or captive at the end (1 VP, besides any kill).
      pl: Pojmij Urwisa i wyprowadź go z planszy (5 PZ) albo niech na koniec będzie martwy lub w niewoli (1 PZ, oprócz punktu za zabicie).
      pt: Capture o Moleque e leve-o para fora (5 PV), ou tenha-o morto ou cativo no fim (1 PV, além do ponto pela morte).
    blue:
      en: Get the Urchin away by boat (5 VP), or control him at the end (1 VP).
      pl: Wyprawcie Urwisa łodzią (5 PZ) albo miejcie go na koniec pod kontrolą (1 PZ).
      pt: Façam o Moleque partir de barco (5 PV) ou tenham-no sob controle no fim (1 PV).
  tie:
    en: Equal points are a draw.
    pl: Równa liczba punktów to remis.
    pt: Com pontos iguais, é empate.
  hints:
    look_in:
      en: Opening a room's door, or climbing in, searches it. The Team finds the Urchin at its first try. The Archenemy finds him in the last room, or against four players in the last but one.
      pl: Otwarcie drzwi lub wejście oknem to przeszukanie izby. Drużyna trafia od razu. Arcywróg znajduje Urwisa w ostatniej izbie, a przeciw czterem graczom w przedostatniej.
      pt: Abrir a porta de um cômodo, ou entrar pela janela, é revistá-lo. A Equipe acha o Moleque de primeira. O Arqui-inimigo o acha no último cômodo ou, contra quatro jogadores, no penúltimo.
    capture:
      en: A melee blow that would kill the Urchin may capture him instead. The keeper cannot run or move diagonally, and has 1 movement point fewer. If the keeper dies, an adjacent ally takes over, or he goes free.
      pl: Cios wręcz, który zabiłby Urwisa, może go pojmać. Opiekun nie biega, nie chodzi po skosie i ma o 1 PR mniej. Gdy zginie, jeńca przejmuje sąsiadujący sojusznik albo Urwis jest wolny.
      pt: Um golpe corpo a corpo que mataria o Moleque pode capturá-lo. O captor não corre, não anda na diagonal e tem 1 ponto de movimento a menos. Se ele cair, um aliado adjacente assume, ou o Moleque fica livre.
    end_turn:
      en: The boat sails at the end of a turn if the Urchin is on a square with an arrow and no Archenemy figure is aboard.
      pl: Łódź odbija na koniec tury, jeśli Urwis stoi na polu ze strzałką, a na pokładzie nie ma nikogo od Arcywroga.
      pt: O barco parte no fim do turno se o Moleque estiver numa casa com seta e não houver ninguém do Arqui-inimigo a bordo.
    leave:
      en: A Team figure that leaves by any way but a marked one counts as killed.
      pl: Postać Drużyny, która zejdzie z planszy inaczej niż oznaczonym wyjściem, liczy się jako zabita.
      pt: Quem da Equipe sair por qualquer lugar que não uma saída marcada conta como morto.
