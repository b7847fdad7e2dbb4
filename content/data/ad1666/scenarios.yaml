# An id is the scenario's Polish title in ASCII. A scenario without slots is a battle.

scenarios:
  - id: morderstwo-w-tawernie
    name: {en: Murder in the Tavern, pl: Morderstwo w tawernie, pt: Assassinato na taverna}
    slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 2, commoners: 2}}
    book: &all [slots, reserved, joins]
  - id: dorwac-malego
    name: {en: Get the Kid, pl: Dorwać małego, pt: Peguem o baixinho}
    slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 3, commoners: 2}}
    reserved: [thief]
    book: *all
  - id: pierscien-z-diamentem
    name: {en: The Diamond Ring, pl: Pierścień z diamentem, pt: O anel de diamante}
    slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 3, commoners: 2}}
    book: *all
  - id: przekupka
    name: {en: The Huckster, pl: Przekupka, pt: A vendedora}
    slots: {red: {heroes: 3, commoners: 2}, blue: {heroes: 3, commoners: 2}}
    reserved: [courtesan]
    book: *all
  - id: zasadzka
    name: {en: The Ambush, pl: Zasadzka, pt: A emboscada}
    slots: {red: {heroes: 4, commoners: 3}, blue: {heroes: 4, commoners: 2}}
    book: *all
  - id: eskorta
    name: {en: The Escort, pl: Eskorta, pt: A escolta}
    slots: {red: {heroes: 3, commoners: 3}, blue: {heroes: 4, commoners: 2}}
    reserved: [burgher, man-at-arms, glaive-man-at-arms]
    joins: {red: [man-at-arms, glaive-man-at-arms, glaive-man-at-arms], blue: [burgher]}
    book: *all

  - id: atak-o-swicie
    name: {en: Attack at Dawn, pl: Atak o świcie, pt: Ataque ao amanhecer}
    book: *all
  - id: rzez-w-lesie
    name: {en: Slaughter in the Woods, pl: Rzeź w lesie, pt: Massacre na floresta}
    reserved: [burgher, thug]
    book: *all
  - id: krew-na-ulicach
    name: {en: Blood in the Streets, pl: Krew na ulicach, pt: Sangue nas ruas}
    reserved: [courtesan]
    joins: {blue: [courtesan]}
    book: *all
  - id: krwawe-przyjecie
    name: {en: The Bloody Banquet, pl: Krwawe przyjęcie, pt: Festa sangrenta}
    reserved: [burgher, glaive-man-at-arms, courtesan, urchin]
    joins: {red: [urchin], blue: [burgher, glaive-man-at-arms, glaive-man-at-arms]}
    book: *all
