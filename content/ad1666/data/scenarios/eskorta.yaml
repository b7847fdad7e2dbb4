id: eskorta
name: {en: The Escort, pl: Eskorta, pt: A escolta}
book: [slots, clock, cards]
slots: {red: {heroes: 3, commoners: 3}, blue: {heroes: 4, commoners: 2}}
reserved: [burgher, man-at-arms, glaive-man-at-arms]
joins: {red: [man-at-arms, glaive-man-at-arms], blue: [burgher]}
every_copy_joins: red
clock: {turns: 8}
deployment: {first: red, entries_serve_once: true}
initiative: blue
cards: 3
parts:
  burgher: {marker: never, ways: [doors, edge]}
  man-at-arms: {place: reserve}
  glaive-man-at-arms: {place: reserve}
reserves: {blue: commoners}
waves:
  - {side: red, who: extras, turn: 2, repeats: true, returns: last}
  - {side: blue, who: commoners, turn: 2, repeats: true}
goal: {rule: escort, subject: burgher}
briefing:
  story:
    en: A councillor has uncovered a plot. Blue is walking him to the palace, and red is waiting in its gardens.
    pl: Rajca odkrył spisek. Niebiescy prowadzą go do pałacu, a czerwoni czekają w ogrodach.
    pt: Um vereador descobriu uma conspiração. Os azuis o levam ao palácio, e os vermelhos esperam nos jardins.
  checklist:
    - en: Use the palace gardens. The Burgher goes on his square.
      pl: Użyjcie ogrodów pałacowych. Mieszczanin staje na swoim polu.
      pt: Usem os jardins do palácio. O Burguês fica na casa dele.
    - en: Starting with red, take turns to place one figure on a square of your colour.
      pl: Zaczynając od czerwonego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo vermelho, alternem-se colocando uma miniatura numa casa da sua cor.
    - en: Blue's commoners and red's Men-at-arms wait off the board.
      pl: Niebieskie postacie pospolite i czerwoni Zbrojni czekają poza planszą.
      pt: Os plebeus azuis e os Homens de armas vermelhos esperam fora do tabuleiro.
  goals:
    red:
      en: Kill the Burgher, or keep him from the palace doors until the end (5 VP).
      pl: Zabij Mieszczanina albo do końca gry nie dopuść go do drzwi pałacu (5 PZ).
      pt: Mate o Burguês ou mantenha-o longe das portas do palácio até o fim (5 PV).
    blue:
      en: Get the Burgher through the palace doors (5 VP).
      pl: Przeprowadź Mieszczanina przez drzwi pałacu (5 PZ).
      pt: Faça o Burguês passar pelas portas do palácio (5 PV).
  tie:
    en: At equal points red wins if the Burgher is dead, and blue if he is not.
    pl: Przy równej liczbie punktów wygrywa czerwony, jeśli Mieszczanin zginął, a niebieski, jeśli nie.
    pt: Com pontos iguais, vence o vermelho se o Burguês morreu, e o azul se não.
  hints:
    leave:
      en: The palace doors cost the Burgher 1 movement point, and are a wall to everybody else. He never flees.
      pl: Drzwi pałacu kosztują Mieszczanina 1 PR, a dla innych są ścianą. Mieszczanin nigdy nie ucieka.
      pt: As portas do palácio custam 1 ponto de movimento ao Burguês e são parede para os outros. Ele nunca foge.
    arrive:
      en: From turn 2, each turn brings a blue commoner and a red Man-at-arms. Each “P” square serves only once. When no fresh Man-at-arms is left, a dead one may come again.
      pl: Od 2. tury co turę wchodzi niebieska postać pospolita i czerwony Zbrojny. Każdego pola „P” używa się tylko raz. Gdy brak nowych Zbrojnych, może wrócić zabity.
      pt: A partir do turno 2, cada turno traz um plebeu azul e um Homem de armas vermelho. Cada casa “P” só serve uma vez. Quando não resta Homem de armas novo, um morto pode voltar.
