# House values for fights. The Scenario Book names these attributes, but gives nobody's values.
# It only implies that Fight stays under 4, and that a hero outlasts 4 wounds.
# Senses and Intelligence are in characters.yaml. A version with no row has its first form's.

columns: [movement, health, armour, fencing, pickpocket, fight, shooting, strength, agility, charisma, willpower, morale, stealth, armament]
profiles:
  #                    mov hea arm fen pic fig sho str agi cha wil mor ste
  any hero:           [  4,  6,  0,  1,  0,  2,  1,  1,  1,  1,  1,  2,  0, [sabre]]
  any commoner:       [  4,  3,  0,  0,  0,  1,  1,  0,  0,  0,  0,  1,  0, [sabre]]

  wolodyjowski:       [  5,  6,  0,  3,  0,  3,  1,  0,  2,  1,  2,  3,  0, [sabre, pistol]]
  skrzetuski:         [  4,  7,  1,  1,  0,  2,  1,  1,  1,  1,  2,  3,  0, [sabre, pistol]]
  zagloba:            [  3,  7,  0,  1,  0,  1,  1,  1,  0,  3,  1,  0,  1, [sabre, pistol]]
  podbipieta:         [  4,  8,  1,  0,  0,  3,  0,  3,  0,  0,  2,  3, -1, [two-handed]]
  dragoon:            [  4,  3,  0,  0,  0,  1,  1,  1,  0,  0,  0,  1,  0, [sabre, carbine]]

  dartagnan:          [  5,  7,  0,  2,  0,  3,  1,  1,  2,  1,  1,  3,  1, [rapier, pistol]]
  athos:              [  4,  7,  0,  2,  0,  2,  1,  1,  1,  1,  3,  3,  0, [rapier, pistol]]
  porthos:            [  4,  8,  0,  0,  0,  2,  1,  3,  0,  1,  1,  2, -1, [two-handed, pistol]]
  aramis:             [  4,  6,  0,  2,  0,  2,  3,  0,  2,  2,  2,  2,  1, [rapier, pistol]]
  musketeer:          [  4,  3,  0,  0,  0,  1,  1,  0,  1,  0,  0,  1,  0, [rapier, musket]]

  siegfried:          [  4,  7,  1,  1,  0,  3,  0,  2,  0,  1,  3,  3,  0, [two-handed]]
  klaus:              [  4,  6,  1,  0,  0,  2,  3,  1,  1,  0,  1,  2,  1, [sabre, carbine]]
  adelaide:           [  5,  6,  0,  2,  1,  2,  0,  0,  2,  3,  2,  1,  2, [rapier]]
  eisenhans:          [  4,  8,  1,  0,  0,  3,  0,  3,  1, -2,  3,  3, -1, [claws]]
  johann:             [  4,  6,  0,  1,  0,  1,  0,  0,  1,  1,  3,  1,  1, [sabre]]
  knecht:             [  3,  3,  1,  0,  0,  1,  0,  1,  0,  0,  0,  1, -1, [sabre, carbine]]

  ibrahim:            [  4,  7,  1,  2,  0,  3,  2,  1,  1,  2,  2,  3,  0, [sabre, pistol]]
  hatmi:              [  5,  6,  0,  2,  0,  3,  0,  0,  2,  1,  3,  2,  2, [sabre]]
  deli:               [  5,  7,  0,  1,  0,  2,  2,  2,  2, -1,  1,  3,  0, [sabre, bow]]
  dragoman:           [  5,  6,  0,  1,  1,  1,  0,  0,  1,  3,  2,  1,  2, [sabre]]
  janissary:          [  4,  3,  0,  0,  0,  0,  2,  0,  0,  0,  1,  2,  0, [sabre, musket]]

  boss:               [  4,  8,  1,  1,  0,  2,  2,  2,  0,  2,  2,  2,  0, [sabre, pistol]]
  antonio:            [  4,  6,  0,  2,  0,  2,  2,  1,  2,  1,  1,  2,  1, [rapier, pistol]]
  fence:              [  5,  6,  0,  1,  2,  1,  0,  0,  2,  2,  1,  1,  2, [sabre]]
  cutthroat:          [  5,  6,  0,  1,  1,  3,  2,  1,  2, -1,  1,  1,  3, [sabre, dagger]]
  henchman:           [  4,  4,  0,  0,  0,  1,  0,  1,  1,  0,  0,  1,  1, [club]]

  kmicic:             [  5,  8,  0,  1,  0,  3,  3,  2,  1,  1,  1,  3,  0, [sabre, pistol]]
  ketling:            [  4,  6,  1,  1,  0,  2,  2,  1,  1,  2,  2,  2,  0, [rapier, carbine]]
  basia:              [  5,  6,  0,  1,  0,  1,  2, -1,  2,  2,  1,  3,  1, [sabre, pistol]]
  bohun:              [  5,  8,  0,  2,  0,  3,  2,  2,  2,  1,  1,  3,  1, [sabre, pistol]]
  horpyna:            [  4,  8,  0,  0,  0,  2,  0,  3,  0,  0,  3,  2,  0, [club]]
  rochefort:          [  4,  7,  0,  2,  0,  3,  2,  1,  1,  1,  2,  2,  1, [rapier, pistol]]
  milady:             [  5,  6,  0,  1,  2,  2,  0, -1,  2,  3,  3,  2,  2, [knife]]
  esmeralda:          [  6,  6,  0,  1,  2,  1,  0, -1,  3,  3,  1,  1,  2, [knife]]
  fabris:             [  4,  6,  0,  2,  0,  3,  0,  0,  2,  1,  2,  2,  0, [master-rapier]]

  thief:              [  5,  3,  0,  0,  2,  0,  0,  0,  2,  0,  0,  0,  2, [knife]]
  courtesan:          [  4,  3,  0,  0,  1,  0,  0, -1,  1,  2,  1,  0,  1, [knife]]
  burgher:            [  4,  4,  1,  0,  0,  0,  0,  0,  0,  1,  1,  3,  0, [knife]]
  urchin:             [  5,  2,  0,  0,  1, -1,  0, -1,  2,  0,  0,  0,  2, [knife]]
  thug:               [  4,  3,  0,  0,  0,  0,  0,  1,  0, -1,  0,  0,  0, [club]]
  man-at-arms:        [  4,  3,  1,  0,  0,  1,  0,  1,  0,  0,  1,  1, -1, [sabre]]
  glaive-man-at-arms: [  4,  4,  1,  0,  0,  1,  0,  1,  0,  0,  1,  1, -1, [glaive]]

  dragoon-veteran:    [  4,  4,  0,  0,  0,  2,  1,  1,  0,  0,  1,  2,  0, [sabre, carbine]]
  dragoon-sergeant:   [  4,  6,  0,  1,  0,  2,  1,  1,  0,  1,  1,  2,  0, [sabre, carbine]]
  musketeer-veteran:  [  4,  4,  0,  0,  0,  1,  2,  0,  1,  0,  1,  2,  0, [rapier, musket]]
  musketeer-sergeant: [  4,  6,  0,  1,  0,  2,  2,  0,  1,  1,  1,  2,  0, [rapier, musket]]

# The last six are also the campaign's extra weapons.
weapon_cards:
  - {id: fists, name: {en: Fists, pl: Pięści, pt: Punhos}, kind: natural, damage: 1, bonus: -1}
  - {id: claws, name: {en: Claws, pl: Szpony, pt: Garras}, kind: natural, damage: 3}
  - {id: knife, name: {en: Knife, pl: Nóż, pt: Faca}, kind: melee, damage: 1}
  - {id: club, name: {en: Club, pl: Pałka, pt: Porrete}, kind: melee, damage: 2}
  - {id: sabre, name: {en: Sabre, pl: Szabla, pt: Sabre}, kind: melee, damage: 2}
  - {id: rapier, name: {en: Rapier, pl: Rapier, pt: Rapieira}, kind: melee, damage: 1, bonus: 1}
  - {id: master-rapier, name: {en: Master's rapier, pl: Rapier mistrza, pt: Rapieira de mestre}, kind: melee, damage: 2, bonus: 1}
  - {id: glaive, name: {en: Glaive, pl: Glewia, pt: Glaive}, kind: melee, damage: 3}
  - {id: bow, name: {en: Bow, pl: Łuk, pt: Arco}, kind: ranged, damage: 2, range: 9, reloading: partial}
  - {id: one-handed, name: {en: One-handed weapon, pl: Broń jednoręczna, pt: Arma de uma mão}, kind: melee, damage: 2}
  - {id: two-handed, name: {en: Two-handed or pole weapon, pl: Broń dwuręczna lub drzewcowa, pt: Arma de duas mãos ou de haste}, kind: melee, damage: 3}
  - {id: dagger, name: {en: Dagger or throwing knife, pl: Sztylet lub nóż do rzucania, pt: Adaga ou faca de arremesso}, kind: ranged, damage: 1, range: 4, reloading: partial}
  - {id: pistol, name: {en: Pistol, pl: Pistolet, pt: Pistola}, kind: firearm, damage: 2, range: 5, reloading: full}
  - {id: carbine, name: {en: Carbine, pl: Półmuszkiet, pt: Carabina}, kind: firearm, damage: 2, range: 9, reloading: full}
  - {id: musket, name: {en: Musket, pl: Muszkiet, pt: Mosquete}, kind: firearm, damage: 3, range: 12, reloading: full}

usual_weapons: {melee: sabre, firearm: pistol, ranged: bow, natural: claws}

effects:
  musket-rest: {effect: bonus, amount: 1, attribute: shooting}
  paper-cartridges: {effect: quick_reload}
  cobweb-bread: {effect: heal, amount: 2}
  disguise: {effect: disguise}
  silver-bullet: {effect: damage, amount: 2}
  whetstone: {effect: damage, amount: 1}
  strong-wine: {effect: bonus, amount: 2, attribute: morale}
  poison: {effect: damage, amount: 2}
  potion: {effect: heal, amount: 3}
