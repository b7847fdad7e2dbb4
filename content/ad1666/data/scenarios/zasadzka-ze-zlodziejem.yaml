id: zasadzka-ze-zlodziejem
extends: zasadzka
slots: {red: {heroes: 4, commoners: 3}, blue: {heroes: 5, commoners: 1}}
reserved: [thief]
joins: {blue: [thief]}
parts: {thief: {holds: ring}, bearer: {holds: ring}, lookout: {marker: given}}
picks:
  - role: bearer
    side: blue
    among: heroes
    least: 1
    most: 1
    question:
      en: Which hero carries the other ring token?
      pl: Który bohater niesie drugi żeton pierścienia?
      pt: Qual herói leva o outro marcador de anel?
  - role: lookout
    side: red
    among: heroes
    least: 1
    most: 1
    question:
      en: Which hero begins on the board?
      pl: Który bohater zaczyna na planszy?
      pt: Qual herói começa no tabuleiro?
  - role: lookout
    side: red
    among: commoners
    least: 1
    most: 1
    question:
      en: Which commoner begins on the board?
      pl: Która postać pospolita zaczyna na planszy?
      pt: Qual plebeu começa no tabuleiro?
bonuses: [{rule: survives, role: thief, points: 2}]
briefing:
  notes:
    - en: The Thief is one of the two ring bearers, and may activate in Peace. If he survives, blue gets 2 VP.
      pl: Jeden z żetonów niesie Złodziej, który może się aktywować w czasie pokoju. Jeśli przeżyje, niebieski dostaje 2 PZ.
      pt: O Ladrão é um dos dois portadores e pode ser ativado na Paz. Se sobreviver, o azul ganha 2 PV.
