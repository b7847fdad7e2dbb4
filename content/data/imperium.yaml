# `book` lists the fields that the rulebook gives. Every other value is a house stand-in.
# The game is Brazilian: the Portuguese card names are the printed ones.

measures:
  columns: 4
  hand: 5
  supply: 40
  starting_coin: tampinha
  starting_coins: 5
  duel_life: 30
  round_limit: 60
  book: [hand, supply, starting_coin, starting_coins, duel_life]

countries:
  - {id: usa, name: {en: USA, pl: USA, pt: EUA}, colour: "#2f5488"}
  - {id: uk, name: {en: United Kingdom, pl: Wielka Brytania, pt: Reino Unido}, colour: "#7a5a22"}
  - {id: ussr, name: {en: USSR, pl: ZSRR, pt: URSS}, colour: "#9c2f2a"}
  - {id: france, name: {en: France, pl: Francja, pt: França}, colour: "#1f6a78"}
  - {id: germany, name: {en: Germany, pl: Niemcy, pt: Alemanha}, colour: "#4c5258"}
  - {id: italy, name: {en: Italy, pl: Włochy, pt: Itália}, colour: "#3c6b38"}
  - {id: japan, name: {en: Japan, pl: Japonia, pt: Japão}, colour: "#7b3a68"}

coins:
  - {id: tampinha, name: {en: Bottle Cap, pl: Kapsel, pt: Tampinha}, cost: 0, value: 1, book: [cost, value]}
  - {id: nickel, name: Nickel, cost: 4, value: 2, book: [value]}
  - {id: dollar, name: {en: Dollar, pl: Dolar, pt: Dollar}, cost: 6, value: 3, book: [value]}

troops:
  - id: soldado
    name: {en: Soldier, pl: Żołnierz, pt: Soldado}
    cost: 3
    attack: 1
    troop_class: land
    keywords: [group]
    book: [keywords]
  - id: tanque
    name: {en: Tank, pl: Czołg, pt: Tanque}
    cost: 6
    attack: 2
    troop_class: land
    keywords: [armoured]
  - id: espiao
    name: {en: Spy, pl: Szpieg, pt: Espião}
    cost: 4
    attack: 0
    troop_class: land
    keywords: [infiltrator]
  - {id: alabama, name: Alabama, cost: 8, attack: 4, troop_class: sea, keywords: [colossus]}
  - {id: akagi, name: Akagi, cost: 6, attack: 2, troop_class: sea, keywords: [reinforce]}
  - {id: lightning, name: Lightning, cost: 7, attack: 1, troop_class: air, strike: 1}
  - {id: mitsubishi, name: Mitsubishi, cost: 5, attack: 3, troop_class: air, keywords: [agile]}
