id: wielka-ucieczka
name: {en: The Great Escape, pl: Wielka ucieczka, pt: A grande fuga}
book: [clock, complications]
mini_band: {heroes: 2, commoners: 0}
own_heroes: 1
more_commoners: 1
more_event_cards: 1
clock: {turns: 7}
deployment: {first: blue, alternates: false}
initiative: blue
no_inconspicuous: true
items: [{kind: papers, face_down: true, shown_when_dropped: true}]
parts: {bearer: {holds: papers}}
reserves: {red: heroes}
picks:
  - role: bearer
    side: blue
    least: 8
    question:
      en: Who carries a face-down token?
      pl: Kto niesie zakryty żeton?
      pt: Quem leva um marcador virado para baixo?
waves: [{side: red, who: heroes, count: null, turn: 2}]
ways: [marked, other, fled]
cut_off: blue
scores_kills: false
goal: {rule: chase, subject: papers}
# With a test, `outcome` is what failing it brings.
complications:
  - cards: [1, 4]
    name: {en: A Thug!, pl: Zbir!, pt: Um Bandido!}
    outcome: thug
  - cards: [5, 10]
    name: {en: Slippery cobbles, pl: Śliski bruk, pt: Calçamento escorregadio}
    test: {traits: [agility], difficulty: 5}
    outcome: knocked_down
  - cards: [11, 14]
    name: {en: "This way, I think", pl: To chyba tędy, pt: Acho que é por aqui}
    test: {traits: [intelligence], difficulty: 5}
    outcome: wander
  - cards: [15, 16]
    name: {en: Darkness, pl: Mrok, pt: Escuridão}
    outcome: darkness
  - cards: [17, 20]
    name: {en: Slops, pl: Pomyje, pt: Água suja}
    test: {traits: [senses], difficulty: 6}
    outcome: partial_action
    on_pass: sidestep
  - cards: [21, 24]
    name: {en: Only rats, pl: To tylko szczury, pt: São só ratos}
    outcome: nothing
briefing:
  story:
    en: The Team has read the Archenemy's papers, and one of them still has the originals. The hunt is on.
    pl: Drużyna zna treść papierów Arcywroga, a ktoś z niej wciąż niesie oryginały. Obława ruszyła.
    pt: A Equipe leu os papéis do Arqui-inimigo, e alguém ainda leva os originais. A caçada começou.
  checklist:
    - en: The Team places its heroes, each with a token under its card. Only the Team knows which is the papers.
      pl: Drużyna wystawia bohaterów, każdego z żetonem pod kartą. Tylko ona wie, który oznacza papiery.
      pt: A Equipe coloca seus heróis, cada um com um marcador sob a carta. Só ela sabe qual representa os papéis.
    - en: The Archenemy places its commoners on the squares without a “P”. Its heroes wait.
      pl: Arcywróg wystawia postacie pospolite na polach bez „P”. Jego bohaterowie czekają.
      pt: O Arqui-inimigo coloca os plebeus nas casas sem “P”. Os heróis dele esperam.
  goals:
    red:
      en: 2 VP for each Team figure killed, and 1 VP for each still on the board at the end.
      pl: Zabity uciekinier daje 2 PZ, a ten, który nie zdąży zejść z planszy, 1 PZ.
      pt: 2 PV por miniatura da Equipe morta e 1 PV por cada uma que ainda estiver no tabuleiro no fim.
    blue:
      en: 5 VP for each figure out by a marked edge by turn 6. In turn 7 it is 3 VP, or 5 with the papers. Kills give you nothing.
      pl: Wyjście oznaczoną krawędzią do 6. tury daje 5 PZ. W 7. turze to 3 PZ, a z papierami 5. Zabici nic wam nie dają.
      pt: 5 PV por miniatura que sair por uma borda marcada até o turno 6. No turno 7 são 3 PV, ou 5 com os papéis. Mortes não dão nada a vocês.
  tie:
    en: At equal points the Team wins if it got the papers out, and the Archenemy if not.
    pl: Przy równej liczbie punktów wygrywa Drużyna, jeśli wyniosła papiery, a Arcywróg, jeśli nie.
    pt: Com pontos iguais, vence a Equipe se levou os papéis, e o Arqui-inimigo se não.
  hints:
    leave:
      en: A Team figure that leaves by any way but a marked one counts as killed.
      pl: Postać Drużyny, która zejdzie z planszy inaczej niż oznaczonym wyjściem, liczy się jako zabita.
      pt: Quem da Equipe sair por qualquer lugar que não uma saída marcada conta como morto.
    kill:
      en: If the bearer dies, the papers fall to the ground for anybody to pick up.
      pl: Gdy zginie ten, kto niesie papiery, spadają one na ziemię i każdy może je podnieść.
      pt: Se quem leva os papéis morrer, eles caem no chão e qualquer um pode pegá-los.
    arrive:
      en: The Archenemy's heroes come in turn 2, on free “P” squares.
      pl: Bohaterowie Arcywroga wchodzą w 2. turze na wolne pola „P”.
      pt: Os heróis do Arqui-inimigo chegam no turno 2, em casas “P” livres.
