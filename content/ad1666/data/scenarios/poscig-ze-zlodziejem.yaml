id: poscig-ze-zlodziejem
extends: poscig-z-pierscieniem
reserved: [thief]
joins: {blue: [thief]}
items: [{kind: ring}]
parts: {thief: {holds: ring}, vanguard: {}}
picks:
  - role: vanguard
    side: red
    among: commoners
    least: 2
    most: 2
    question:
      en: Which two commoners begin on the board?
      pl: Które dwie postacie pospolite zaczynają na planszy?
      pt: Quais dois plebeus começam no tabuleiro?
bonuses: [{rule: escapes_with_item, role: thief, points: 1}]
briefing:
  checklist:
    - en: Blue places its heroes, and the Thief on a square that touches theirs. He has the ring.
      pl: Niebieski wystawia bohaterów, a Złodzieja na polu stykającym się z ich polami. To on ma pierścień.
      pt: O azul coloca seus heróis, e o Ladrão numa casa vizinha às deles. Ele tem o anel.
    - en: Red places two commoners on the marked squares without a “P”.
      pl: Czerwony wystawia dwie postacie pospolite na oznaczonych polach bez „P”.
      pt: O vermelho coloca dois plebeus nas casas marcadas sem “P”.
  notes:
    - en: The Thief scores as any blue figure, and 1 VP more if he gets away with the ring.
      pl: Złodziej punktuje jak każda niebieska postać i daje 1 PZ więcej, jeśli ucieknie z pierścieniem.
      pt: O Ladrão pontua como qualquer azul, e 1 PV a mais se escapar com o anel.
