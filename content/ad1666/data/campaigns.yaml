# Each Act of the story is a list of links. A bonus is the campaign points for winning that link.

story:
  - - scenario: dorwac-malego
      text:
        en: A slum thief has robbed the wrong elector, and every embassy in Vienna wants a word with him.
        pl: Złodziejaszek ze slumsów okradł niewłaściwego elektora i każde poselstwo w Wiedniu chce z nim pomówić.
        pt: Um ladrão dos cortiços roubou o eleitor errado, e toda embaixada de Viena quer falar com ele.
    - scenario: poscig-z-pierscieniem
      with_thief: poscig-ze-zlodziejem
      winner_plays: blue
      bonus: 1
      text:
        en: Of all the loot, only an odd ring is left. The winners make for home, with company behind them.
        pl: Z całego łupu został tylko dziwny pierścień. Zwycięzcy pędzą do siebie, ale nie są sami.
        pt: De todo o saque, só restou um anel estranho. Os vencedores correm para casa, com gente no encalço.
    - scenario: zasadzka
      with_thief: zasadzka-ze-zlodziejem
      winner_plays: blue
      bonus: 3
      text:
        en: Every street is watched. The ring will have to travel by pigeon, from the tavern.
        pl: Na każdej ulicy ktoś czatuje. Pierścień musi polecieć gołębiem, z tawerny.
        pt: Todas as ruas estão vigiadas. O anel terá de ir de pombo, da taverna.
  - - scenario: morderstwo-w-tawernie
      text:
        en: The rest of the loot went to a fence who kept careful books. Tonight he is at the tavern.
        pl: Reszta łupu trafiła do pasera, który wszystko zapisywał. Dziś wieczorem będzie w tawernie.
        pt: O resto do saque foi para um receptador que anotava tudo. Hoje à noite ele estará na taverna.
    - scenario: przekupka-w-strachu
      winner_plays: red
      bonus: 1
      text:
        en: One of his girls fled with his notes. She will sell, though she knows who bloodied the tavern.
        pl: Jedna z jego dziewczyn uciekła z notatkami. Sprzeda je, choć wie, kto zalał tawernę krwią.
        pt: Uma das moças dele fugiu com as anotações. Ela vai vendê-las, mesmo sabendo quem ensanguentou a taverna.
    - scenario: rabunek
      winner_plays: blue
      bonus: 3
      text:
        en: The winners have the papers that matter. The losers have a maid who will leave a door open.
        pl: Zwycięzcy mają najważniejsze papiery. Przegrani mają służącą, która nie domknie drzwi.
        pt: Os vencedores têm os papéis que importam. Os perdedores têm uma criada que deixará uma porta aberta.
  - - scenario: glowka-pazuzu
      text:
        en: The elector will trade his vote for one last thing from the casket, and the man who had it was hanged.
        pl: Elektor odda swój głos za ostatnią rzecz ze szkatułki, a tego, kto ją miał, właśnie powieszono.
        pt: O eleitor troca o voto por uma última coisa do cofre, e quem a tinha foi enforcado.

# The book lists the battles by suit, but the suits are not legible to us, so this order is house.
drawn_battles: [atak-o-swicie, rzez-w-lesie, krwawe-przyjecie, krew-na-ulicach]

# Two cards each, from V. On I to IV the loser chooses.
rematches:
  - morderstwo-w-tawernie
  - dorwac-malego
  - zasadzka
  - uwolnic-wilhelma
  - eskorta
  - poscig
  - hieny-cmentarne
  - pierscien-z-diamentem
  - rabunek
  - przekupka

extra_weapons:
  - {id: one-handed, name: {en: One-handed weapon, pl: Broń jednoręczna, pt: Arma de uma mão}, cost: 2, book: [cost]}
  - {id: two-handed, name: {en: Two-handed or pole weapon, pl: Broń dwuręczna lub drzewcowa, pt: Arma de duas mãos ou de haste}, cost: 4, book: [cost]}
  - {id: dagger, name: {en: Dagger or throwing knife, pl: Sztylet lub nóż do rzucania, pt: Adaga ou faca de arremesso}, cost: 1, book: [cost]}
  - {id: pistol, name: {en: Pistol, pl: Pistolet, pt: Pistola}, cost: 3, book: [cost]}
  - {id: carbine, name: {en: Carbine, pl: Półmuszkiet, pt: Carabina}, cost: 5, book: [cost]}
  - {id: musket, name: {en: Musket, pl: Muszkiet, pt: Mosquete}, cost: 6, book: [cost]}
