id: poscig
name: {en: The Chase, pl: Pościg, pt: A perseguição}
book: [slots, clock, cards]
slots: {red: {heroes: 2, commoners: 3, or_more: true}, blue: {heroes: 4, commoners: 0}}
draftless: red
clock: {turns: 7}
deployment: {first: blue, alternates: false}
initiative: blue
cards: 2
no_inconspicuous: true
items: [{kind: papers, face_down: true}]
parts:
  bearer: {holds: papers}
  vanguard: {}
reserves: {red: anyone}
picks:
  - role: bearer
    side: blue
    least: 4
    question:
      en: Who carries a face-down token?
      pl: Kto niesie zakryty żeton?
      pt: Quem leva um marcador virado para baixo?
  - role: vanguard
    side: red
    among: commoners
    least: 2
    most: 2
    question:
      en: Which two commoners begin on the board?
      pl: Które dwie postacie pospolite zaczynają na planszy?
      pt: Quais dois plebeus começam no tabuleiro?
waves:
  - {side: red, who: heroes, count: 2, turn: 2}
  - {side: red, who: commoners, turn: 3, repeats: true, returns: freely}
ways: [marked, other, fled]
cut_off: blue
scores_kills: false
goal: {rule: chase, subject: papers}
briefing:
  story:
    en: Four blue heroes have read red's stolen papers, and one still carries them. Now they must run.
    pl: Czterej niebiescy bohaterowie przeczytali papiery skradzione czerwonym, a jeden wciąż je niesie. Teraz trzeba uciekać.
    pt: Quatro heróis azuis leram os papéis roubados dos vermelhos, e um deles ainda os leva. Agora é correr.
  checklist:
    - en: Blue places all its heroes, each with a face-down token. Only blue knows which is the papers.
      pl: Niebieski wystawia wszystkich bohaterów, każdego z zakrytym żetonem. Tylko on wie, który oznacza papiery.
      pt: O azul coloca todos os heróis, cada um com um marcador virado. Só ele sabe qual representa os papéis.
    - en: Red places two commoners on the marked squares without a “P”.
      pl: Czerwony wystawia dwie postacie pospolite na oznaczonych polach bez „P”.
      pt: O vermelho coloca dois plebeus nas casas marcadas sem “P”.
  goals:
    red:
      en: 2 VP for each blue figure killed, and 1 VP for each still on the board at the end.
      pl: Zabity uciekinier daje 2 PZ, a ten, który nie zdąży zejść z planszy, 1 PZ.
      pt: 2 PV por azul morto e 1 PV por azul que ainda estiver no tabuleiro no fim.
    blue:
      en: 5 VP for each figure out by a marked edge by turn 6. In turn 7 it is 3 VP, or 5 with the papers. Kills give you nothing.
      pl: 5 PZ za każdą postać, która do 6. tury wyjdzie oznaczoną krawędzią. W 7. turze to 3 PZ, a z papierami 5. Zabici nic ci nie dają.
      pt: 5 PV por miniatura que sair por uma borda marcada até o turno 6. No turno 7 são 3 PV, ou 5 com os papéis. Mortes não lhe dão nada.
  tie:
    en: At equal points blue wins if it got the papers out, and red if not.
    pl: Przy równej liczbie punktów wygrywa niebieski, jeśli wyniósł papiery, a czerwony, jeśli nie.
    pt: Com pontos iguais, vence o azul se levou os papéis, e o vermelho se não.
  hints:
    leave:
      en: A blue figure that leaves by any way but a marked edge counts as killed.
      pl: Niebieska postać, która opuści planszę inaczej niż oznaczoną krawędzią, liczy się jako zabita.
      pt: Um azul que sair por qualquer lugar que não uma borda marcada conta como morto.
    arrive:
      en: Red's two heroes come in turn 2, and then one commoner a turn, on “P” squares. Dead commoners can come again.
      pl: Dwaj czerwoni bohaterowie wchodzą w 2. turze, a potem co turę jedna postać pospolita, na pola „P”. Zabite postacie pospolite mogą wracać.
      pt: Os dois heróis vermelhos chegam no turno 2, e depois um plebeu por turno, nas casas “P”. Plebeus mortos podem voltar.
