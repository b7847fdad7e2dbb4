# `book` lists the fields that the Scenario Book gives. Every other value is a house stand-in,
# and so is every character with a plain role for a name, such as the Boss.

characters:
  - {id: wolodyjowski, name: Wołodyjowski, arms: [defenders], rank: hero, cost: 7, alignment: [good, lawful], card_halves: 2, senses: 1, weapons: [melee, firearm], book: [rank, cost]}
  - {id: skrzetuski, name: Skrzetuski, arms: [defenders], rank: hero, cost: 6, alignment: [good, lawful], contacts: 1, card_halves: 1, weapons: [melee, firearm]}
  - {id: zagloba, name: Zagłoba, arms: [defenders], rank: hero, cost: 5, alignment: [good], contacts: 2, card_halves: 1, intelligence: 2, gambler: 1, weapons: [melee, firearm]}
  - {id: podbipieta, name: Podbipięta, arms: [defenders], rank: hero, cost: 7, alignment: [good, lawful], card_halves: 1, faith: 1}
  - &dragoon {id: dragoon, name: {en: Dragoon, pl: Dragon, pt: Dragão}, arms: [defenders], rank: commoner, cost: 3, copies: 4, weapons: [melee, firearm], book: [rank]}

  - {id: dartagnan, name: d'Artagnan, arms: [musketeers], rank: hero, cost: 7, alignment: [good], card_halves: 2, senses: 1, weapons: [melee, firearm]}
  - {id: athos, name: {en: Athos, pl: Atos, pt: Athos}, arms: [musketeers], rank: hero, cost: 6, alignment: [good, lawful], contacts: 1, card_halves: 1, intelligence: 1, weapons: [melee, firearm]}
  - {id: porthos, name: {en: Porthos, pl: Portos, pt: Porthos}, arms: [musketeers], rank: hero, cost: 6, alignment: [good], card_halves: 1, rich: 1, weapons: [melee, firearm], book: [rich]}
  - {id: aramis, name: Aramis, arms: [musketeers], rank: hero, cost: 6, contacts: 2, card_halves: 1, intelligence: 1, faith: 1, weapons: [melee, firearm]}
  - &musketeer {id: musketeer, name: {en: King's Musketeer, pl: Muszkieter Króla, pt: Mosqueteiro do Rei}, arms: [musketeers], rank: commoner, cost: 3, copies: 4, weapons: [melee, firearm], book: [arms, rank]}

  - {id: siegfried, name: {en: Siegfried, pl: Zygfryd, pt: Siegfried}, arms: [broken-cross], rank: hero, cost: 7, alignment: [evil, lawful], contacts: 1, card_halves: 2, intelligence: 1, expansion: broken-cross}
  - {id: klaus, name: Klaus, arms: [broken-cross], rank: hero, cost: 6, alignment: [evil], card_halves: 1, senses: 1, weapons: [melee, firearm], expansion: broken-cross}
  - {id: adelaide, name: {en: Adelaide, pl: Adelajda, pt: Adelaide}, arms: [broken-cross], rank: hero, cost: 6, alignment: [evil], contacts: 2, card_halves: 1, intelligence: 1, inconspicuous: 1, poisoner: 1, expansion: broken-cross}
  - {id: eisenhans, name: Eisenhans, arms: [broken-cross], rank: hero, cost: 8, alignment: [evil], card_halves: 1, creature: [Ghoul], weapons: [natural], expansion: broken-cross}
  - {id: johann, name: Johann, arms: [broken-cross], rank: hero, cost: 5, card_halves: 1, intelligence: 2, alchemy: 1, expansion: broken-cross}
  - {id: knecht, name: Knecht, arms: [broken-cross], rank: commoner, cost: 3, copies: 4, weapons: [melee, firearm], expansion: broken-cross}

  - {id: ibrahim, name: Ibrahim, arms: [sublime-porte], rank: hero, cost: 7, alignment: [lawful], contacts: 1, card_halves: 2, intelligence: 1, weapons: [melee, firearm], expansion: sublime-porte}
  - {id: hatmi, name: Hatmi, arms: [sublime-porte], rank: hero, cost: 6, card_halves: 1, senses: 1, divination: 1, expansion: sublime-porte}
  - {id: deli, name: Deli, arms: [sublime-porte], rank: hero, cost: 6, alignment: [chaotic], card_halves: 1, weapons: [melee, ranged], expansion: sublime-porte}
  - {id: dragoman, name: {en: Dragoman, pl: Dragoman, pt: Dragomano}, arms: [sublime-porte], rank: hero, cost: 5, contacts: 2, card_halves: 1, intelligence: 1, inconspicuous: 1, expansion: sublime-porte}
  - {id: janissary, name: {en: Janissary, pl: Janczar, pt: Janízaro}, arms: [sublime-porte], rank: commoner, cost: 3, copies: 4, weapons: [melee, firearm], expansion: sublime-porte}

  - {id: boss, name: {en: Boss, pl: Herszt, pt: Chefão}, arms: [mafia], rank: hero, cost: 7, alignment: [evil], contacts: 2, card_halves: 2, rich: 1, weapons: [melee, firearm], expansion: mafia}
  - {id: antonio, name: Antonio, arms: [mafia, mercenary], rank: hero, cost: 6, contacts_cost: 2, card_halves: 1, weapons: [melee, firearm], book: [arms, rank, contacts_cost], expansion: mafia}
  - {id: fence, name: {en: Fence, pl: Paser, pt: Receptador}, arms: [mafia], rank: hero, cost: 5, contacts: 1, card_halves: 1, intelligence: 1, lockpicking: 1, expansion: mafia}
  - {id: cutthroat, name: {en: Cutthroat, pl: Rzezimieszek, pt: Degolador}, arms: [mafia], rank: hero, cost: 6, alignment: [evil, chaotic], card_halves: 1, senses: 1, inconspicuous: 1, weapons: [melee, ranged], expansion: mafia}
  - {id: henchman, name: {en: Henchman, pl: Siepacz, pt: Capanga}, arms: [mafia], rank: commoner, cost: 3, copies: 4, expansion: mafia}

  - {id: kmicic, name: Kmicic, arms: [mercenary], rank: hero, cost: 7, alignment: [chaotic], contacts_cost: 1, card_halves: 1, weapons: [melee, firearm], expansion: mercenaries}
  - {id: ketling, name: Ketling, arms: [mercenary], rank: hero, cost: 6, alignment: [good, lawful], contacts_cost: 1, card_halves: 1, weapons: [melee, firearm], expansion: mercenaries}
  - {id: basia, name: Basia, arms: [mercenary], rank: hero, cost: 5, alignment: [good], contacts_cost: 1, card_halves: 1, senses: 1, weapons: [melee, firearm], expansion: mercenaries}
  - {id: bohun, name: Bohun, arms: [mercenary], rank: hero, cost: 8, alignment: [chaotic], contacts_cost: 2, card_halves: 1, weapons: [melee, firearm], expansion: mercenaries}
  - {id: horpyna, name: Horpyna, arms: [mercenary], rank: hero, cost: 6, alignment: [evil, chaotic], contacts_cost: 2, card_halves: 1, divination: 2, alchemy: 1, expansion: mercenaries}
  - {id: rochefort, name: Rochefort, arms: [mercenary], rank: hero, cost: 7, alignment: [evil, lawful], contacts_cost: 1, card_halves: 1, senses: 1, weapons: [melee, firearm], expansion: mercenaries}
  - {id: milady, name: Milady, arms: [mercenary], rank: hero, cost: 6, alignment: [evil], contacts: 1, contacts_cost: 2, card_halves: 1, intelligence: 2, inconspicuous: 1, poisoner: 1, expansion: mercenaries}
  - {id: esmeralda, name: Esmeralda, arms: [mercenary], rank: hero, cost: 5, contacts_cost: 1, card_halves: 1, divination: 1, inconspicuous: 1, expansion: mercenaries}
  - {id: fabris, name: Fabris, arms: [mercenary], rank: hero, cost: 7, contacts_cost: 2, card_halves: 1, expansion: mercenaries}

  - &thief {id: thief, name: {en: Thief, pl: Złodziej, pt: Ladrão}, arms: [viennese], rank: commoner, cost: 3, inconspicuous: 1, lockpicking: 1, book: [arms, rank]}
  - &courtesan {id: courtesan, name: {en: Courtesan, pl: Kurtyzana, pt: Cortesã}, arms: [viennese], rank: commoner, cost: 3, contacts: 1, inconspicuous: 1, book: [rank, inconspicuous]}
  - &burgher {id: burgher, name: {en: Burgher, pl: Mieszczanin, pt: Burguês}, arms: [viennese], rank: commoner, cost: 2, contacts: 1, rich: 1, book: [rank]}
  - &urchin {id: urchin, name: {en: Urchin, pl: Urwis, pt: Moleque}, arms: [viennese], rank: commoner, cost: 2, senses: 1, inconspicuous: 1}
  - {id: thug, name: {en: Thug, pl: Zbir, pt: Bandido}, arms: [viennese], rank: commoner, cost: 2, copies: 3}
  - {id: man-at-arms, name: {en: Man-at-arms, pl: Zbrojny, pt: Homem de armas}, arms: [viennese], rank: commoner, cost: 3}
  - {id: glaive-man-at-arms, name: {en: Glaive man-at-arms, pl: Zbrojny z glewią, pt: Homem de armas (glaive)}, arms: [viennese], rank: commoner, cost: 4, copies: 2}

  # Versions are not drafted: whoever fields the first may use any. The book names only the Thief's.
  - {<<: *thief, id: thief-2, form_of: thief, name: {en: Thief II, pl: Złodziej II, pt: Ladrão II}, lockpicking: 2}
  - {<<: *thief, id: thief-3, form_of: thief, name: {en: Thief III, pl: Złodziej III, pt: Ladrão III}, senses: 1}
  - {<<: *courtesan, id: courtesan-2, form_of: courtesan, name: {en: Courtesan II, pl: Kurtyzana II, pt: Cortesã II}, intelligence: 1}
  - {<<: *burgher, id: burgher-2, form_of: burgher, name: {en: Burgher II, pl: Mieszczanin II, pt: Burguês II}, rich: 0, contacts: 2}
  - {<<: *urchin, id: urchin-2, form_of: urchin, name: {en: Urchin II, pl: Urwis II, pt: Moleque II}, senses: 0, lockpicking: 1}

  # Promoted forms. A hero's rank here is the gold coin on the card.
  - {<<: *dragoon, id: dragoon-veteran, form_of: dragoon, promotion: veteran, name: {en: Veteran Dragoon, pl: Dragon Weteran, pt: Dragão Veterano}, cost: 4, book: [promotion], expansion: promoted}
  - {<<: *dragoon, id: dragoon-sergeant, form_of: dragoon, promotion: sergeant, name: {en: Dragoon Sergeant, pl: Dragon Wachmistrz, pt: Sargento dos Dragões}, rank: hero, cost: 5, book: [promotion], expansion: promoted}
  - {<<: *musketeer, id: musketeer-veteran, form_of: musketeer, promotion: veteran, name: {en: Veteran Musketeer, pl: Muszkieter Weteran, pt: Mosqueteiro Veterano}, cost: 4, book: [arms, promotion], expansion: promoted}
  - {<<: *musketeer, id: musketeer-sergeant, form_of: musketeer, promotion: sergeant, name: {en: Musketeer Sergeant, pl: Muszkieter Sierżant, pt: Sargento Mosqueteiro}, rank: hero, cost: 5, book: [arms, promotion], expansion: promoted}

# The book says that mercenaries, promoted characters and further factions come in expansions.
# Which box holds what is house.
expansions:
  - {id: broken-cross, name: {en: Order of the Broken Cross, pl: Zakon Złamanego Krzyża, pt: Ordem da Cruz Partida}}
  - {id: sublime-porte, name: {en: Envoys of the Sublime Porte, pl: Wysłannicy Wysokiej Porty, pt: Enviados da Sublime Porta}}
  - {id: mafia, name: {en: Viennese Mafia, pl: Wiedeńska Mafia, pt: Máfia Vienense}}
  - {id: mercenaries, name: {en: Mercenaries, pl: Najemnicy, pt: Mercenários}}
  - {id: promoted, name: {en: Promoted characters, pl: Postacie awansowane, pt: Personagens promovidos}}
