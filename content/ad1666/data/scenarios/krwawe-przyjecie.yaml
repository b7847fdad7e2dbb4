id: krwawe-przyjecie
name: {en: The Bloody Banquet, pl: Krwawe przyjęcie, pt: Festa sangrenta}
book: [clock]
reserved: [burgher, glaive-man-at-arms, courtesan, urchin]
joins: {red: [urchin], blue: [burgher, glaive-man-at-arms, glaive-man-at-arms]}
neutrals: [courtesan]
clock: {tokens: 16, by_size: true}
deployment: {first: blue}
initiative: red
items: [{kind: letter}, {kind: ring}]
parts:
  burgher: {marker: never, steadfast: true}
  glaive-man-at-arms: {marker: never}
  courtesan: {marker: never, holds: letter, vanishes: true}
  urchin: {marker: never, holds: ring, keeper: glaive-man-at-arms, worthless: true}
  guest: {}
  latecomer: {place: reserve}
reserves: {blue: anyone}
picks:
  - role: guest
    side: blue
    among: heroes
    half: true
    question:
      en: Which heroes (at most half) begin on the board?
      pl: Którzy bohaterowie (najwyżej połowa) zaczynają na planszy?
      pt: Quais heróis (no máximo metade) começam no tabuleiro?
  - role: guest
    side: blue
    among: commoners
    half: true
    question:
      en: Which commoners join them, to make half the band?
      pl: Które postacie pospolite dopełniają połowy bandy?
      pt: Quais plebeus completam a metade do bando?
  - role: latecomer
    side: red
    most: 2
    question:
      en: Who waits in reserve (two at most)?
      pl: Kto czeka w rezerwie (najwyżej dwie postacie)?
      pt: Quem espera na reserva (no máximo dois)?
waves:
  - {side: blue, turn: 2, repeats: true}
  - {side: red, turn: 2, repeats: true}
talks: [{character: courtesan, outcomes: [hands_over], trusts: blue}]
capture: {by: blue, role: urchin}
objectives:
  - cards: [1, 8]
    rule: assassinate
    subject: burgher
    name: {en: Kill the Burgher, pl: Zabić Mieszczanina, pt: Matar o Burguês}
    text:
      en: Kill the Burgher (5 VP besides the kill; 2 if he ends seriously wounded).
      pl: Zabij Mieszczanina (5 PZ oprócz punktu za zabicie; 2, jeśli na koniec jest ciężko ranny).
      pt: Mate o Burguês (5 PV além da morte; 2 se ele terminar gravemente ferido).
  - cards: [9, 16]
    rule: smuggle
    subject: urchin
    penalty: child_killed
    name: {en: The little thief, pl: Złodziejaszek, pt: O ladrãozinho}
    text:
      en: Carry the ring off by any open edge (5 VP), or have the Urchin free on the board at the end (2 VP).
      pl: Wynieś pierścień dowolną otwartą krawędzią (5 PZ) albo miej na koniec gry wolnego Urwisa na planszy (2 PZ).
      pt: Leve o anel por qualquer borda aberta (5 PV) ou tenha o Moleque livre no tabuleiro no fim (2 PV).
  - cards: [17, 24]
    rule: carry_off
    subject: letter
    name: {en: The secret message, pl: Tajna wiadomość, pt: A mensagem secreta}
    text:
      en: Get the Courtesan's letter. Carry it off by any open edge (5 VP), or hold it at the end (2 VP).
      pl: Zdobądź list Kurtyzany. Wynieś go dowolną otwartą krawędzią (5 PZ) albo miej go na koniec gry (2 PZ).
      pt: Consiga a carta da Cortesã. Leve-a por qualquer borda aberta (5 PV) ou tenha-a no fim (2 PV).
briefing:
  story:
    en: Blue guards a merchant's garden party, and has just caught an Urchin stealing. Then red arrives uninvited.
    pl: Niebiescy chronią przyjęcie w ogrodzie kupca i właśnie złapali Urwisa na kradzieży. Wtedy zjawiają się nieproszeni czerwoni.
    pt: Os azuis protegem a festa no jardim de um mercador e acabam de pegar um Moleque roubando. Então os vermelhos chegam sem convite.
  checklist:
    - en: Use the gardens. The Burgher, the Courtesan with the letter, the Urchin with the ring and both Men-at-arms go on their squares.
      pl: Użyjcie ogrodów. Mieszczanin, Kurtyzana z listem, Urwis z pierścieniem i obaj Zbrojni stają na swoich polach.
      pt: Usem os jardins. O Burguês, a Cortesã com a carta, o Moleque com o anel e os dois Homens de armas ficam nas casas deles.
    - en: Starting with blue, take turns to place one figure on a square of your colour.
      pl: Zaczynając od niebieskiego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo azul, alternem-se colocando uma miniatura numa casa da sua cor.
    - en: Blue places only half its band, and red may hold back two figures.
      pl: Niebieski wystawia tylko połowę bandy, a czerwony może zatrzymać dwie postacie.
      pt: O azul coloca só metade do bando, e o vermelho pode guardar duas miniaturas.
  tie:
    en: At equal points red wins if its objective is met, even in part, and blue if not.
    pl: Przy równej liczbie punktów wygrywa czerwony, jeśli choć częściowo wypełnił cel, a niebieski, jeśli nie.
    pt: Com pontos iguais, vence o vermelho se cumpriu o objetivo, mesmo em parte, e o azul se não.
  hints:
    talk:
      en: The Courtesan joins nobody. Persuading her wins the letter, and blue heroes always succeed. However she loses it, she leaves the board.
      pl: Kurtyzana do nikogo nie dołącza. Przekonana oddaje list, a niebieskim bohaterom udaje się to zawsze. Jakkolwiek go straci, znika z planszy.
      pt: A Cortesã não se junta a ninguém. Convencida, entrega a carta, e os heróis azuis sempre conseguem. Seja como for que a perca, ela sai do tabuleiro.
    capture:
      en: The Urchin begins as a captive. Once free, a melee blow that would kill him may capture him again. The keeper cannot run or move diagonally, and has 1 movement point fewer. If the keeper dies, an adjacent ally takes over, or the captive goes free.
      pl: Urwis zaczyna jako jeniec. Po uwolnieniu cios wręcz, który by go zabił, może go znów pojmać. Opiekun nie biega, nie chodzi po skosie i ma o 1 PR mniej. Gdy zginie, jeńca przejmuje sąsiadujący sojusznik albo jeniec jest wolny.
      pt: O Moleque começa cativo. Depois de solto, um golpe corpo a corpo que o mataria pode capturá-lo de novo. O captor não corre, não anda na diagonal e tem 1 ponto de movimento a menos. Se ele cair, um aliado adjacente assume, ou o cativo fica livre.
    kill:
      en: The Urchin's death never scores for blue, and costs blue 2 VP unless he was the objective.
      pl: Śmierć Urwisa nigdy nie daje punktów niebieskiemu, a kosztuje go 2 PZ, chyba że Urwis był celem.
      pt: A morte do Moleque nunca pontua para o azul e lhe custa 2 PV, a menos que ele fosse o objetivo.
    arrive:
      en: From turn 2, each side brings in one reserve a turn, on a “P” square of its colour.
      pl: Od 2. tury każda strona wprowadza co turę jedną postać z rezerwy na pole „P” swojego koloru.
      pt: A partir do turno 2, cada lado traz uma reserva por turno, numa casa “P” da sua cor.
    leave:
      en: If blue takes the objective's Burgher, ring or letter off the board, red scores it.
      pl: Jeśli niebieski usunie z planszy Mieszczanina, pierścień lub list, który jest celem, punkty za cel dostaje czerwony.
      pt: Se o azul tirar do tabuleiro o Burguês, o anel ou a carta do objetivo, o vermelho pontua por ele.
  notes:
    - en: At most half of blue's heroes, rounded down, begin on the board.
      pl: Na planszy zaczyna najwyżej połowa niebieskich bohaterów, zaokrąglając w dół.
      pt: No máximo metade dos heróis azuis, arredondada para baixo, começa no tabuleiro.
