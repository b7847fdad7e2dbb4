id: poscig-z-pierscieniem
extends: poscig
items: [{kind: ring, face_down: true}]
parts: {bearer: {holds: ring}, vanguard: {}}
goal: {rule: chase, subject: ring}
briefing:
  story:
    en: Blue has the thief's strange ring, and red is on its heels. Now it must run.
    pl: Niebiescy mają dziwny pierścień złodziejaszka, a czerwoni depczą im po piętach. Teraz trzeba uciekać.
    pt: Os azuis têm o estranho anel do ladrão, e os vermelhos estão no encalço. Agora é correr.
  checklist:
    - en: Blue places all its heroes, each with a face-down token. Only blue knows which is the ring.
      pl: Niebieski wystawia wszystkich bohaterów, każdego z zakrytym żetonem. Tylko on wie, który oznacza pierścień.
      pt: O azul coloca todos os heróis, cada um com um marcador virado. Só ele sabe qual representa o anel.
    - en: Red places two commoners on the marked squares without a “P”.
      pl: Czerwony wystawia dwie postacie pospolite na oznaczonych polach bez „P”.
      pt: O vermelho coloca dois plebeus nas casas marcadas sem “P”.
  goals:
    red:
      en: 2 VP for each blue figure killed, and 1 VP for each still on the board at the end.
      pl: Zabity uciekinier daje 2 PZ, a ten, który nie zdąży zejść z planszy, 1 PZ.
      pt: 2 PV por azul morto e 1 PV por azul que ainda estiver no tabuleiro no fim.
    blue:
      en: 5 VP for each figure out by a marked edge by turn 6. In turn 7 it is 3 VP, or 5 with the ring. Kills give you nothing.
      pl: 5 PZ za każdą postać, która do 6. tury wyjdzie oznaczoną krawędzią. W 7. turze to 3 PZ, a z pierścieniem 5. Zabici nic ci nie dają.
      pt: 5 PV por miniatura que sair por uma borda marcada até o turno 6. No turno 7 são 3 PV, ou 5 com o anel. Mortes não lhe dão nada.
  tie:
    en: At equal points blue wins if it got the ring out, and red if not.
    pl: Przy równej liczbie punktów wygrywa niebieski, jeśli wyniósł pierścień, a czerwony, jeśli nie.
    pt: Com pontos iguais, vence o azul se levou o anel, e o vermelho se não.
