# `book` lists the fields that the Scenario Book gives. Every other value is a house stand-in,
# and so is every character with a plain role for a name, such as the Boss.

characters:
  - {id: wolodyjowski, name: Wołodyjowski, arms: [defenders], rank: hero, cost: 7, alignment: [good, lawful], book: [rank, cost]}
  - {id: skrzetuski, name: Skrzetuski, arms: [defenders], rank: hero, cost: 6, alignment: [good, lawful], contacts: 1}
  - {id: zagloba, name: Zagłoba, arms: [defenders], rank: hero, cost: 5, alignment: [good], contacts: 2}
  - {id: podbipieta, name: Podbipięta, arms: [defenders], rank: hero, cost: 7, alignment: [good, lawful]}
  - {id: dragoon, name: {en: Dragoon, pl: Dragon, pt: Dragão}, arms: [defenders], rank: commoner, cost: 3, copies: 4, book: [rank]}

  - {id: dartagnan, name: d'Artagnan, arms: [musketeers], rank: hero, cost: 7, alignment: [good]}
  - {id: athos, name: {en: Athos, pl: Atos, pt: Athos}, arms: [musketeers], rank: hero, cost: 6, alignment: [good, lawful], contacts: 1}
  - {id: porthos, name: {en: Porthos, pl: Portos, pt: Porthos}, arms: [musketeers], rank: hero, cost: 6, alignment: [good]}
  - {id: aramis, name: Aramis, arms: [musketeers], rank: hero, cost: 6, contacts: 2}
  - {id: musketeer, name: {en: King's Musketeer, pl: Muszkieter Króla, pt: Mosqueteiro do Rei}, arms: [musketeers], rank: commoner, cost: 3, copies: 4, book: [arms, rank]}

  - {id: siegfried, name: {en: Siegfried, pl: Zygfryd, pt: Siegfried}, arms: [broken-cross], rank: hero, cost: 7, alignment: [evil, lawful], contacts: 1}
  - {id: klaus, name: Klaus, arms: [broken-cross], rank: hero, cost: 6, alignment: [evil]}
  - {id: adelaide, name: {en: Adelaide, pl: Adelajda, pt: Adelaide}, arms: [broken-cross], rank: hero, cost: 6, alignment: [evil], contacts: 2}
  - {id: eisenhans, name: Eisenhans, arms: [broken-cross], rank: hero, cost: 8, alignment: [evil]}
  - {id: johann, name: Johann, arms: [broken-cross], rank: hero, cost: 5}
  - {id: knecht, name: Knecht, arms: [broken-cross], rank: commoner, cost: 3, copies: 4}

  - {id: ibrahim, name: Ibrahim, arms: [sublime-porte], rank: hero, cost: 7, alignment: [lawful], contacts: 1}
  - {id: hatmi, name: Hatmi, arms: [sublime-porte], rank: hero, cost: 6}
  - {id: deli, name: Deli, arms: [sublime-porte], rank: hero, cost: 6, alignment: [chaotic]}
  - {id: dragoman, name: {en: Dragoman, pl: Dragoman, pt: Dragomano}, arms: [sublime-porte], rank: hero, cost: 5, contacts: 2}
  - {id: janissary, name: {en: Janissary, pl: Janczar, pt: Janízaro}, arms: [sublime-porte], rank: commoner, cost: 3, copies: 4}

  - {id: boss, name: {en: Boss, pl: Herszt, pt: Chefão}, arms: [mafia], rank: hero, cost: 7, alignment: [evil], contacts: 2}
  - {id: antonio, name: Antonio, arms: [mafia, mercenary], rank: hero, cost: 6, contacts_cost: 2, book: [arms, rank, contacts_cost]}
  - {id: fence, name: {en: Fence, pl: Paser, pt: Receptador}, arms: [mafia], rank: hero, cost: 5, contacts: 1}
  - {id: cutthroat, name: {en: Cutthroat, pl: Rzezimieszek, pt: Degolador}, arms: [mafia], rank: hero, cost: 6, alignment: [evil, chaotic]}
  - {id: henchman, name: {en: Henchman, pl: Siepacz, pt: Capanga}, arms: [mafia], rank: commoner, cost: 3, copies: 4}

  - {id: kmicic, name: Kmicic, arms: [mercenary], rank: hero, cost: 7, alignment: [chaotic], contacts_cost: 1}
  - {id: ketling, name: Ketling, arms: [mercenary], rank: hero, cost: 6, alignment: [good, lawful], contacts_cost: 1}
  - {id: basia, name: Basia, arms: [mercenary], rank: hero, cost: 5, alignment: [good], contacts_cost: 1}
  - {id: bohun, name: Bohun, arms: [mercenary], rank: hero, cost: 8, alignment: [chaotic], contacts_cost: 2}
  - {id: horpyna, name: Horpyna, arms: [mercenary], rank: hero, cost: 6, alignment: [evil, chaotic], contacts_cost: 2}
  - {id: rochefort, name: Rochefort, arms: [mercenary], rank: hero, cost: 7, alignment: [evil, lawful], contacts_cost: 1}
  - {id: milady, name: Milady, arms: [mercenary], rank: hero, cost: 6, alignment: [evil], contacts: 1, contacts_cost: 2}
  - {id: esmeralda, name: Esmeralda, arms: [mercenary], rank: hero, cost: 5, contacts_cost: 1}
  - {id: fabris, name: Fabris, arms: [mercenary], rank: hero, cost: 7, contacts_cost: 2}

  # A character's versions (Thief I to III) are one pick, so each has one entry.
  - {id: thief, name: {en: Thief, pl: Złodziej, pt: Ladrão}, arms: [viennese], rank: commoner, cost: 3, book: [arms, rank]}
  - {id: courtesan, name: {en: Courtesan, pl: Kurtyzana, pt: Cortesã}, arms: [viennese], rank: commoner, cost: 3, contacts: 1, book: [rank]}
  - {id: burgher, name: {en: Burgher, pl: Mieszczanin, pt: Burguês}, arms: [viennese], rank: commoner, cost: 2, contacts: 1, book: [rank]}
  - {id: urchin, name: {en: Urchin, pl: Urwis, pt: Moleque}, arms: [viennese], rank: commoner, cost: 2}
  - {id: thug, name: {en: Thug, pl: Zbir, pt: Bandido}, arms: [viennese], rank: commoner, cost: 2, copies: 3}
  - {id: man-at-arms, name: {en: Man-at-arms, pl: Zbrojny, pt: Homem de armas}, arms: [viennese], rank: commoner, cost: 3}
  - {id: glaive-man-at-arms, name: {en: Glaive man-at-arms, pl: Zbrojny z glewią, pt: Homem de armas (glaive)}, arms: [viennese], rank: commoner, cost: 4, copies: 2}
