id: uwolnic-wilhelma
name: {en: Free Wilhelm, pl: Uwolnić Wilhelma, pt: Libertem Wilhelm}
book: [slots, clock, cards]
slots: {red: {heroes: 3, commoners: 1}, blue: {heroes: 3, commoners: 3}}
offers: [{side: red}, {side: blue}]
reserved: [burgher]
joins: {red: [burgher]}
clock: {tokens: 14}
deployment: {first: blue, alternates: false}
initiative: red
cards: 2
peace: {cards: 1, awake: guard, ends: [seen, attack, forced, fumble, open_door, empty_cell]}
gloom: fog
parts:
  burgher: {bound: true}
  garrison: {}
  guard: {name: {en: guard, pl: strażnik, pt: guarda}, patrols: true}
reserves: {blue: anyone}
picks:
  - role: garrison
    side: blue
    among: heroes
    least: 1
    most: 1
    question:
      en: Which hero begins on the board?
      pl: Który bohater zaczyna na planszy?
      pt: Qual herói começa no tabuleiro?
  - role: garrison
    side: blue
    among: commoners
    least: 2
    most: 2
    question:
      en: Which two commoners begin on the board?
      pl: Które dwie postacie pospolite zaczynają na planszy?
      pt: Quais dois plebeus começam no tabuleiro?
  - role: guard
    side: blue
    question:
      en: Who stands guard, on the “!” squares?
      pl: Kto stoi na straży, na polach z „!”?
      pt: Quem fica de guarda, nas casas com “!”?
waves:
  - {side: blue, turn: 1, after_peace: true}
  - {side: blue, count: null, turn: 2, after_peace: true}
deeds: [free, boat]
goal: {rule: rescue, subject: burgher}
briefing:
  story:
    en: Blue holds a city councillor in the slums. Red means to slip in at dawn and row him across the Danube.
    pl: Niebiescy więżą w slumsach miejskiego rajcę. Czerwoni chcą się zakraść o świcie i przewieźć go przez Dunaj.
    pt: Os azuis prendem um vereador nos cortiços. Os vermelhos querem entrar de madrugada e levá-lo de barco pelo Danúbio.
  checklist:
    - en: Use the half of the slums shown in the Scenario Book, with its crates and its open and barred doors.
      pl: Użyjcie połowy slumsów z ilustracji w Księdze Scenariuszy, ze skrzyniami oraz otwartymi i zaryglowanymi drzwiami.
      pt: Usem a metade dos cortiços ilustrada no Livro de Cenários, com os caixotes e as portas abertas e trancadas.
    - en: The Burgher goes on his square, bound.
      pl: Związany Mieszczanin staje na swoim polu.
      pt: O Burguês fica na casa dele, amarrado.
    - en: Blue places one hero and two commoners. Then red places the whole band.
      pl: Niebieski wystawia bohatera i dwie postacie pospolite. Potem czerwony wystawia całą bandę.
      pt: O azul coloca um herói e dois plebeus. Depois o vermelho coloca o bando todo.
  goals:
    red:
      en: Free the Burgher and sail with him (5 VP), or have him free and alive on the board at the end (2 VP).
      pl: Uwolnij Mieszczanina i odpłyń z nim (5 PZ) albo miej go na koniec gry wolnego i żywego na planszy (2 PZ).
      pt: Liberte o Burguês e parta de barco com ele (5 PV), ou tenha-o livre e vivo no tabuleiro no fim (2 PV).
    blue:
      en: Keep the Burgher bound, or leave no other red figure on the board (5 VP).
      pl: Nie daj uwolnić Mieszczanina albo usuń z planszy wszystkich pozostałych czerwonych (5 PZ).
      pt: Mantenha o Burguês amarrado ou não deixe nenhum outro vermelho no tabuleiro (5 PV).
  tie:
    en: Equal points are a draw.
    pl: Równa liczba punktów to remis.
    pt: Com pontos iguais, é empate.
  hints:
    free:
      en: A partial action next to him, standing, not stunned and out of melee. He can activate that same turn.
      pl: Akcja częściowa obok niego; postać musi stać, nie być ogłuszona ani w zwarciu. Mieszczanin może się aktywować w tej samej turze.
      pt: Ação parcial ao lado dele, de pé, sem atordoamento e fora do corpo a corpo. Ele pode ser ativado no mesmo turno.
    end_turn:
      en: The Burgher sails at the end of a turn if he is on the largest boat with no blue aboard. Alone, he gives red nothing.
      pl: Mieszczanin odpływa na koniec tury, jeśli stoi na największej łodzi i nie ma na niej niebieskich. Płynąc sam, nie daje czerwonemu nic.
      pt: O Burguês parte no fim do turno se estiver no barco maior sem nenhum azul a bordo. Sozinho, não dá nada ao vermelho.
    patrol:
      en: In Peace a guard moves by a card. I–VIII, 2 movement points; IX–XVI, stands still; XVII–XXIV, red moves the guard with 1 point. Blue may subtract the guard's Intelligence and Senses.
      pl: W czasie pokoju strażnik porusza się według karty. I–VIII to 2 PR, IX–XVI to postój, a przy XVII–XXIV czerwony porusza go za 1 PR. Niebieski może odjąć Inteligencję i Zmysły strażnika.
      pt: Durante a Paz, o guarda se move por uma carta. I–VIII, 2 pontos de movimento; IX–XVI, fica parado; XVII–XXIV, o vermelho o move com 1 ponto. O azul pode subtrair a Inteligência e os Sentidos do guarda.
    peace:
      en: Seeing the Burgher while he is bound does not end Peace. Red may pick a lock and shut the door again unseen.
      pl: Widok związanego Mieszczanina nie kończy pokoju. Czerwony może otworzyć zamek i niepostrzeżenie zamknąć za sobą drzwi.
      pt: Ver o Burguês ainda amarrado não encerra a Paz. O vermelho pode abrir a fechadura e fechar a porta sem ser visto.
    arrive:
      en: One blue figure comes in the turn after Peace ends, and the rest a turn later, on “P” squares.
      pl: Jedna niebieska postać wchodzi w turze po końcu pokoju, reszta turę później, na pola „P”.
      pt: Um azul chega no turno seguinte ao fim da Paz, e os demais um turno depois, nas casas “P”.
