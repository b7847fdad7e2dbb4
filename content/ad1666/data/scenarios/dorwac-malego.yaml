id: dorwac-malego
name: {en: Get the Kid, pl: Dorwać małego, pt: Peguem o baixinho}
book: [slots, clock, cards]
slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 3, commoners: 2}}
reserved: [thief]
neutrals: [thief]
clock: {tokens: 12}
deployment: {first: red}
cards: 2
parts: {thief: {place: hidden}}
search: {table: [1, 5, 10], skills: [contacts], whole_band: true, finds: figure}
talks: [{character: thief, outcomes: [joins]}]
goal: {rule: recruit, subject: thief}
briefing:
  story:
    en: A petty thief who knows too much is hiding in one of four sheds, and both bands want him.
    pl: W jednej z czterech szop kryje się złodziejaszek, który za dużo wie. Chcą go obie bandy.
    pt: Um ladrãozinho que sabe demais se esconde num de quatro barracos, e os dois bandos o querem.
  checklist:
    - en: Use the quarter of the board shown in the Scenario Book, and mark its weakened walls.
      pl: Użyjcie ćwiartki planszy z ilustracji w Księdze Scenariuszy i oznaczcie osłabione ściany.
      pt: Usem o quarto do tabuleiro ilustrado no Livro de Cenários e marquem as paredes frágeis.
    - en: Put a marker on each of the four yellow squares.
      pl: Połóżcie po znaczniku na czterech żółtych polach.
      pt: Ponham um marcador em cada uma das quatro casas amarelas.
    - en: Starting with red, take turns to place one figure on a square of your colour.
      pl: Zaczynając od czerwonego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo vermelho, alternem-se colocando uma miniatura numa casa da sua cor.
  goals:
    both:
      en: Find and recruit the Thief. Get him off the board (5 VP), or keep him alive on it (2 VP).
      pl: Znajdź i zwerbuj Złodzieja. Wyprowadź go z planszy (5 PZ) albo utrzymaj na niej przy życiu (2 PZ).
      pt: Encontre e recrute o Ladrão. Tire-o do tabuleiro (5 PV) ou mantenha-o vivo nele (2 PV).
  tie:
    en: At equal points the Thief's band wins. If he is dead or neutral, it is a draw.
    pl: Przy równej liczbie punktów wygrywa banda Złodzieja. Jeśli zginął lub jest neutralny, jest remis.
    pt: Com pontos iguais, vence o bando do Ladrão. Se ele está morto ou neutro, é empate.
  hints:
    search:
      en: Draw as soon as any figure is in a room with a marker. The band's Contacts may be subtracted.
      pl: Kto wejdzie do szopy ze znacznikiem, od razu ciągnie kartę. Można odjąć Znajomości bandy.
      pt: Tire uma carta assim que alguém estiver num cômodo com marcador. Os Contatos do bando podem ser subtraídos.
    talk:
      en: The Thief is neutral until somebody persuades him to join.
      pl: Złodziej jest neutralny, dopóki ktoś go nie przekona.
      pt: O Ladrão é neutro até que alguém o convença a se juntar.
  notes:
    - en: Weakened walls and the boarded windows can only be forced, never unlocked, and then stay open.
      pl: Osłabione ściany i zabite okna da się tylko sforsować; potem zostają otwarte.
      pt: Paredes frágeis e janelas pregadas só podem ser arrombadas, e depois ficam abertas.
