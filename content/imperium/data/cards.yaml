# `book` lists the fields that the rulebook gives. Every other value is a house stand-in.
# The game is Brazilian: the Portuguese card names are the printed ones.

measures:
  columns: 4
  hand: 5
  supply: 40
  starting_coin: tampinha
  starting_coins: 5
  duel_life: 30
  group_life: 20
  short_life: 12
  round_limit: 60
  late_seat_life: {2: [0, 3]}
  book: [hand, supply, starting_coin, starting_coins, duel_life, group_life]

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
  - {id: nickel, name: Nickel, cost: 2, value: 2, book: [value]}
  - {id: dollar, name: {en: Dollar, pl: Dolar, pt: Dollar}, cost: 5, value: 3, book: [value]}

troops:
  - id: soldado
    name: {en: Soldier, pl: Żołnierz, pt: Soldado}
    cost: 5
    attack: 1
    troop_class: land
    keywords: [group]
    book: [keywords]
  - id: tanque
    name: {en: Tank, pl: Czołg, pt: Tanque}
    cost: 7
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
  - {id: mitsubishi, name: Mitsubishi, cost: 7, attack: 3, troop_class: air, keywords: [agile]}

effects:
  - id: artilharia
    name: {en: Artillery, pl: Artyleria, pt: Artilharia}
    cost: 6
    seals: {money: 1}
    does: [{verb: damage, amount: 2}]
    goes_to: discard
  - id: mensagens-falsas
    name: {en: False Messages, pl: Fałszywe meldunki, pt: Mensagens Falsas}
    cost: 5
    seals: {effects: 1}
    does: [{verb: silence}, {verb: draw}]
  - id: jogo-da-imitacao
    name: {en: Imitation Game, pl: Gra tajemnic, pt: Jogo da Imitação}
    cost: 7
    seals: {effects: 1}
    does: [{verb: copy}]
  - id: suprimentos
    name: {en: Supplies, pl: Zaopatrzenie, pt: Suprimentos}
    cost: 4
    seals: {money: 2, buys: 1}
  - id: emboscada
    name: {en: Ambush, pl: Zasadzka, pt: Emboscada}
    cost: 6
    seals: {money: 1}
    does: [{verb: destroy, target: enemy_front}]
    goes_to: graveyard
  - id: campo-minado
    name: {en: Minefield, pl: Pole minowe, pt: Campo Minado}
    cost: 3
    seals: {money: 1, effects: 1}
    does: [{verb: trap, target: land}]
    goes_to: graveyard
  - id: mina-explosiva
    name: {en: Explosive Mine, pl: Mina morska, pt: Mina Explosiva}
    cost: 4
    seals: {money: 1}
    does: [{verb: destroy, target: sea_or_spy}]
    goes_to: graveyard
  - id: epidemia
    name: {en: Epidemic, pl: Epidemia, pt: Epidemia}
    cost: 5
    seals: {money: 1}
    does: [{verb: plague}]
    goes_to: discard
  - id: i-want-you
    name: I Want You
    cost: 7
    seals: {summons: 1}
    does: [{verb: gain, card: soldado}]
    goes_to: discard
  - id: mobilizar
    name: {en: Mobilise, pl: Mobilizacja, pt: Mobilizar}
    cost: 5
    seals: {summons: 1, money: 1}
    does: [{verb: move}, {verb: draw}]
  - id: pela-patria
    name: {en: For the Homeland, pl: Za ojczyznę, pt: Pela Pátria}
    cost: 6
    seals: {money: 1}
    does: [{verb: sacrifice, amount: 3}]
    goes_to: discard
  - id: midia-imparcial
    name: {en: Impartial Press, pl: Bezstronne media, pt: Mídia Imparcial}
    cost: 3
    seals: {money: 2, effects: 1}
    does: [{verb: trash, amount: 2}]
  - id: bomba-de-gas
    name: {en: Gas Bomb, pl: Bomba gazowa, pt: Bomba-De-Gás}
    cost: 6
    seals: {money: 1}
    does: [{verb: stun, target: enemy_row}]
    goes_to: graveyard
  - id: segundas-intencoes
    name: {en: Ulterior Motives, pl: Ukryte zamiary, pt: Segundas Intenções}
    cost: 2
    seals: {money: 2}
    does: [{verb: rescue}]
  - id: trincheira
    name: {en: Trench, pl: Okop, pt: Trincheira}
    cost: 6
    seals: {money: 1}
    does: [{verb: shield}, {verb: heal, amount: 2}]
  - id: we-can-do-it
    name: We Can Do It
    cost: 6
    seals: {effects: 1}
    does: [{verb: draw, amount: 2}, {verb: boost}]
