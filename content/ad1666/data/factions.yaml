# `book` lists the fields that the Scenario Book gives. Every other value is a house stand-in.

factions:
  - id: defenders
    name: {en: Defenders of the Crown, pl: Obrońcy Rzeczypospolitej, pt: Defensores da Coroa}
    leader: wolodyjowski
    obligatory: [dragoon, dragoon]
    max_size: 10
    bans: [evil, chaotic]
    half_outsiders: true
    kreuzers: 6
    book: [bans, half_outsiders]
  - id: musketeers
    name: {en: King's Musketeers, pl: Królewscy Muszkieterowie, pt: Mosqueteiros do Rei}
    leader: dartagnan
    obligatory: [musketeer, musketeer]
    max_size: 10
    kreuzers: 6
    book: [kreuzers]
  - id: broken-cross
    name: {en: Order of the Broken Cross, pl: Zakon Złamanego Krzyża, pt: Ordem da Cruz Partida}
    leader: siegfried
    obligatory: [knecht, knecht]
    max_size: 10
    kreuzers: 6
  - id: sublime-porte
    name: {en: Envoys of the Sublime Porte, pl: Wysłannicy Wysokiej Porty, pt: Enviados da Sublime Porta}
    leader: ibrahim
    obligatory: [janissary, janissary]
    max_size: 10
    kreuzers: 7
  - id: mafia
    name: {en: Viennese Mafia, pl: Wiedeńska Mafia, pt: Máfia Vienense}
    leader: boss
    obligatory: [henchman, henchman]
    max_size: 11
    kreuzers: 5
