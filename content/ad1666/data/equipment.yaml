# `book` lists the fields that the Scenario Book gives. It names the first four cards and the two
# markers; the other cards are house stand-ins. What each does is in profiles.yaml.

extra_equipment:
  - {id: musket-rest, name: {en: Musket rest, pl: Forkiet, pt: Forquilha}, cost: 1, copies: 6, weapons: [firearm], book: [cost]}
  - {id: paper-cartridges, name: {en: Paper cartridges, pl: Papierowe ładunki, pt: Cartuchos de papel}, cost: 1, copies: 6, weapons: [firearm], book: [cost]}
  - {id: cobweb-bread, name: {en: Bread and cobweb, pl: Chleb z pajęczyną, pt: Pão com teia de aranha}, cost: 1, copies: 8, lasts: once}
  - {id: disguise, name: {en: Disguise, pl: Przebranie, pt: Disfarce}, cost: 2, copies: 2, book: [copies]}
  - {id: silver-bullet, name: {en: Silver bullet, pl: Srebrna kula, pt: Bala de prata}, cost: 1, copies: 4, weapons: [firearm], ammunition: true, lasts: once}
  - {id: whetstone, name: {en: Whetstone, pl: Osełka, pt: Pedra de amolar}, cost: 2, copies: 4, weapons: [melee]}
  - {id: strong-wine, name: {en: Strong wine, pl: Mocne wino, pt: Vinho forte}, cost: 1, copies: 4, lasts: until_reshuffle}
  - {id: poison, name: {en: Poison, pl: Trucizna, pt: Veneno}, cost: 0, made_by: poisoner, weapons: [melee, ranged], lasts: once, book: [made_by]}
  - {id: potion, name: {en: Potion, pl: Mikstura, pt: Poção}, cost: 0, made_by: alchemy, lasts: once, book: [made_by]}
