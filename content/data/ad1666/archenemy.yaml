# The four complication tables. With a test, `outcome` is what failing it brings.

archenemy_scenarios:
  - id: eskorta-posla
    name: {en: The Envoy's Escort, pl: Eskorta posła, pt: A escolta do emissário}
    exempt: burgher
    book: &both [exempt, complications]
    complications:
      - &thug
        cards: [1, 4]
        name: {en: A Thug!, pl: Zbir!, pt: Um Bandido!}
        outcome: thug
      - cards: [5, 10]
        name: {en: Slippery gravel, pl: Śliski żwir, pt: Cascalho escorregadio}
        test: {traits: [agility], difficulty: 5}
        outcome: knocked_down
      - &wander
        cards: [11, 14]
        name: {en: "This way, I think", pl: To chyba tędy, pt: Acho que é por aqui}
        test: {traits: [intelligence], difficulty: 5}
        outcome: wander
      - cards: [15, 16]
        name: &drizzle {en: Drizzle, pl: Mżawka, pt: Garoa}
        outcome: drizzle
      - cards: [17, 20]
        name: {en: Distant shouts, pl: Jakieś krzyki, pt: Gritos ao longe}
        test: {traits: [senses], difficulty: 5}
        outcome: partial_action
      - &rats
        cards: [21, 24]
        name: {en: Only rats, pl: To tylko szczury, pt: São só ratos}
        outcome: nothing

  - id: wielka-ucieczka
    name: {en: The Great Escape, pl: Wielka ucieczka, pt: A grande fuga}
    book: *both
    complications:
      - *thug
      - cards: [5, 10]
        name: {en: Slippery cobbles, pl: Śliski bruk, pt: Calçamento escorregadio}
        test: {traits: [agility], difficulty: 5}
        outcome: knocked_down
      - *wander
      - cards: [15, 16]
        name: {en: Darkness, pl: Mrok, pt: Escuridão}
        outcome: darkness
      - cards: [17, 20]
        name: {en: Slops, pl: Pomyje, pt: Água suja}
        test: {traits: [senses], difficulty: 6}
        outcome: partial_action
        on_pass: sidestep
      - *rats

  - id: kontrakt-alchemika
    name: {en: The Alchemist's Contract, pl: Kontrakt alchemika, pt: O contrato do alquimista}
    book: *both
    complications:
      - *thug
      - cards: [5, 10]
        name: {en: A loud passer-by, pl: Krzykliwy przechodzień, pt: Transeunte escandaloso}
        test: {traits: [charisma], difficulty: 7}
        outcome: discard_watch_token
      - *wander
      - cards: [15, 16]
        name: {en: A jutting root, pl: Wystający korzeń, pt: Raiz saliente}
        test: {traits: [senses], difficulty: 5}
        outcome: knocked_down
      - cards: [17, 20]
        name: *drizzle
        outcome: drizzle
      - *rats

  - id: porwanie
    name: {en: The Kidnapping, pl: Porwanie, pt: O sequestro}
    exempt: urchin
    book: *both
    complications:
      - *thug
      # The book prints Zręczność, which is no trait elsewhere; it is read as Zwinność.
      - cards: [5, 10]
        name: {en: A distant patrol, pl: Patrol w oddali, pt: Patrulha ao longe}
        test: {traits: [stealth, agility], difficulty: 7, inconspicuous_difficulty: 5}
        outcome: discard_two_watch_tokens
      # The book prints this row as XXI-XIV; XI-XIV is the only range left uncovered.
      - *wander
      - cards: [15, 16]
        name: {en: A bolting horse, pl: Spłoszony koń, pt: Cavalo em disparada}
        test: {traits: [strength], difficulty: 6}
        outcome: knocked_down
      - cards: [17, 20]
        name: {en: A distant shot, pl: Strzał w oddali, pt: Tiro ao longe}
        outcome: add_watch_token
      - *rats
