id: rabunek
name: {en: The Burglary, pl: Rabunek, pt: O roubo}
# The book's map shows how many documents there are, so that number is house.
book: [slots, clock, cards]
slots: {red: {heroes: 4, commoners: 3}, blue: {heroes: 4, commoners: 4}}
offers: [{side: red, character: thief}]
clock: {tokens: 16}
deployment: {first: blue}
initiative: red
cards: 3
peace: {cards: 2, awake: guard, ends: [seen, attack, forced, window, fumble, open_door]}
gloom: night
items: [{kind: document, count: 5, place: ground}]
parts:
  guard: {name: {en: guard, pl: strażnik, pt: guarda}, patrols: true}
picks:
  - role: guard
    side: blue
    among: heroes
    most: 2
    question:
      en: Which heroes (two at most) stand guard, on the “!” squares?
      pl: Którzy bohaterowie (najwyżej dwaj) stoją na straży, na polach z „!”?
      pt: Quais heróis (no máximo dois) ficam de guarda, nas casas com “!”?
  - role: guard
    side: blue
    among: commoners
    question:
      en: Which commoners stand guard, on the “!” squares?
      pl: Które postacie pospolite stoją na straży, na polach z „!”?
      pt: Quais plebeus ficam de guarda, nas casas com “!”?
ways: [marked, fled]
goal: {rule: burglary, subject: document}
briefing:
  story:
    en: A bribed maid has let red into blue's headquarters by night. The papers are there for the taking.
    pl: Przekupiona służąca wpuściła czerwonych nocą do siedziby niebieskich. Dokumenty tylko czekają.
    pt: Uma criada subornada deixou os vermelhos entrarem à noite na sede dos azuis. Os documentos estão à mão.
  checklist:
    - en: Use the half of the board shown in the Scenario Book and all the small board, with the tables and the barred doors.
      pl: Użyjcie połowy planszy z ilustracji w Księdze Scenariuszy i całej małej planszy, ze stołami i zaryglowanymi drzwiami.
      pt: Usem a metade do tabuleiro ilustrada no Livro de Cenários e todo o pequeno, com as mesas e as portas trancadas.
    - en: Put a document on each square marked for searching.
      pl: Połóżcie dokument na każdym polu do przeszukania.
      pt: Ponham um documento em cada casa marcada para busca.
    - en: Starting with blue, take turns to place one figure on a square of your colour.
      pl: Zaczynając od niebieskiego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo azul, alternem-se colocando uma miniatura numa casa da sua cor.
    - en: A red figure with Lockpicking may begin on the circled square, with the door beside it open.
      pl: Czerwona postać z Otwieraniem zamków może zacząć na polu z kółkiem; drzwi obok są wtedy otwarte.
      pt: Um vermelho com Abrir Fechaduras pode começar na casa com círculo, com a porta ao lado aberta.
  goals:
    red:
      en: 2 VP for each document carried off the board, and 1 VP for each that you hold at the end.
      pl: 2 PZ za każdy dokument wyniesiony z planszy i 1 PZ za każdy, który masz na koniec gry.
      pt: 2 PV por documento levado para fora do tabuleiro e 1 PV por documento que você tiver no fim.
    blue:
      en: 1 VP for each document that is on the ground at the end. One that you hold scores nothing.
      pl: 1 PZ za każdy dokument, który na koniec gry leży na ziemi. Ten, który trzymasz, nie daje nic.
      pt: 1 PV por documento que estiver no chão no fim. O que estiver com você não vale nada.
  tie:
    en: Equal points are a draw.
    pl: Równa liczba punktów to remis.
    pt: Com pontos iguais, é empate.
  hints:
    patrol:
      en: In Peace a guard moves by a card. I–VIII, 2 movement points; IX–XVI, stands still; XVII–XXIV, red moves the guard with 1 point. Blue may subtract the guard's Intelligence and Senses.
      pl: W czasie pokoju strażnik porusza się według karty. I–VIII to 2 PR, IX–XVI to postój, a przy XVII–XXIV czerwony porusza go za 1 PR. Niebieski może odjąć Inteligencję i Zmysły strażnika.
      pt: Durante a Paz, o guarda se move por uma carta. I–VIII, 2 pontos de movimento; IX–XVI, fica parado; XVII–XXIV, o vermelho o move com 1 ponto. O azul pode subtrair a Inteligência e os Sentidos do guarda.
    peace:
      en: Red may pick a lock and shut the door again unseen.
      pl: Czerwony może otworzyć zamek i niepostrzeżenie zamknąć za sobą drzwi.
      pt: O vermelho pode abrir a fechadura e fechar a porta sem ser visto.
    leave:
      en: Figures leave from the marked squares, with any number of documents.
      pl: Wychodzi się z oznaczonych pól, z dowolną liczbą dokumentów.
      pt: Sai-se pelas casas marcadas, com qualquer número de documentos.
  notes:
    - en: The guards are the blue figures that begin on the “!” squares. At most two of them are heroes.
      pl: Strażnicy to niebieskie postacie, które zaczynają na polach z „!”. Najwyżej dwie z nich to bohaterowie.
      pt: Os guardas são as miniaturas azuis que começam nas casas com “!”. No máximo duas delas são heróis.
    - en: Squares with the same letter, A or B, are adjacent for movement and melee.
      pl: Przejścia A–A i B–B łączą plansze; działa przez nie ruch i walka wręcz.
      pt: Casas com a mesma letra, A ou B, são adjacentes para movimento e corpo a corpo.
