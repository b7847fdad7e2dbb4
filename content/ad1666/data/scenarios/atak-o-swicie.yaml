id: atak-o-swicie
name: {en: Attack at Dawn, pl: Atak o świcie, pt: Ataque ao amanhecer}
book: [clock]
clock: {tokens: 16, by_size: true}
deployment: {first: blue, alternates: false}
initiative: red
must_go_first: true
items: [{kind: letter}]
keys: blue
parts:
  prisoner: {name: {en: prisoner, pl: więzień, pt: prisioneiro}, place: hidden, bound: true, steadfast: true}
  jailer: {name: {en: guard, pl: strażnik, pt: guarda}, place: hidden}
  infiltrator: {place: reserve}
picks:
  - role: prisoner
    side: red
    among: commoners
    least: 1
    most: 1
    question:
      en: Which commoner is the prisoner?
      pl: Która postać pospolita jest więźniem?
      pt: Qual plebeu é o prisioneiro?
  - role: jailer
    side: blue
    among: commoners
    least: 1
    most: 1
    question:
      en: Which commoner guards the prisoner?
      pl: Która postać pospolita pilnuje więźnia?
      pt: Qual plebeu vigia o prisioneiro?
  - role: infiltrator
    side: red
    among: inconspicuous
    most: 2
    question:
      en: Which Inconspicuous figures (two at most) wait in reserve?
      pl: Które niepozorne postacie (najwyżej dwie) czekają w rezerwie?
      pt: Quais Discretos (no máximo dois) esperam na reserva?
waves: [{side: red, count: null, turn: 2, optional: true}]
finders: [red]
deeds: [open_cell, free, smash]
objectives:
  - cards: [1, 8]
    rule: keep
    subject: prisoner
    penalty: hasty_execution
    name: {en: Free the prisoner, pl: Uwolnić więźnia, pt: Libertar o prisioneiro}
    text:
      en: Have the prisoner free and alive on the board at the end (5 VP; 2 if seriously wounded).
      pl: Na koniec gry więzień ma być wolny i żywy na planszy (5 PZ; 2, jeśli jest ciężko ranny).
      pt: Tenha o prisioneiro livre e vivo no tabuleiro no fim (5 PV; 2 se gravemente ferido).
  - cards: [9, 16]
    rule: smash
    name: {en: Destroy the supplies, pl: Zniszczyć zaopatrzenie, pt: Destruir os suprimentos}
    text:
      en: Smash three crates in the store (5 VP; 2 for two crates).
      pl: Rozbij trzy skrzynie w magazynie (5 PZ; 2 za dwie).
      pt: Destrua três caixotes no depósito (5 PV; 2 por dois).
  - cards: [17, 24]
    rule: hold
    subject: letter
    name: {en: Seize the letter, pl: Zdobycie listu, pt: Tomar a carta}
    text:
      en: Find the letter, and hold it on the board at the end (5 VP). Leaving with it fails.
      pl: Znajdź list i miej go na koniec gry na planszy (5 PZ). Wyjście z nim to porażka.
      pt: Encontre a carta e tenha-a no tabuleiro no fim (5 PV). Sair com ela é fracasso.
briefing:
  story:
    en: Red raids blue's house at first light. Blue cannot tell whether it has come for the prisoner, the stores or the letter.
    pl: Czerwoni napadają o brzasku na dom niebieskich. Nie wiadomo, czy przyszli po więźnia, zapasy czy list.
    pt: Os vermelhos atacam a casa dos azuis ao raiar do dia. Ninguém sabe se vieram pelo prisioneiro, pelos suprimentos ou pela carta.
  checklist:
    - en: Lay out the supply crates, the letter and the barred doors as the Scenario Book shows.
      pl: Rozłóżcie skrzynie z zaopatrzeniem, list i zaryglowane drzwi jak w Księdze Scenariuszy.
      pt: Ponham os caixotes de suprimentos, a carta e as portas trancadas como no Livro de Cenários.
    - en: The prisoner, his guard and red's reserves stay off the board.
      pl: Więzień, jego strażnik i rezerwy czerwonego zostają poza planszą.
      pt: O prisioneiro, o guarda dele e as reservas vermelhas ficam fora do tabuleiro.
    - en: Blue places all its other figures, and then red does.
      pl: Niebieski wystawia wszystkie pozostałe postacie, a po nim czerwony.
      pt: O azul coloca todas as outras miniaturas, e depois o vermelho.
  tie:
    en: At equal points red wins if its objective is met, even in part, and blue if not.
    pl: Przy równej liczbie punktów wygrywa czerwony, jeśli choć częściowo wypełnił cel, a niebieski, jeśli nie.
    pt: Com pontos iguais, vence o vermelho se cumpriu o objetivo, mesmo em parte, e o azul se não.
  hints:
    open_cell:
      en: Once anybody enters the cell, place the prisoner and the guard. The guard then acts as usual.
      pl: Gdy ktokolwiek wejdzie do celi, wystawcie więźnia i strażnika. Strażnik działa odtąd normalnie.
      pt: Quando alguém entrar na cela, coloquem o prisioneiro e o guarda. O guarda então age normalmente.
    free:
      en: An adjacent red figure frees the prisoner with a partial action. Until then he neither activates, supports nor flees.
      pl: Sąsiadująca czerwona postać uwalnia więźnia akcją częściową. Do tego czasu nie aktywuje się on, nie wspiera i nie ucieka.
      pt: Um vermelho adjacente solta o prisioneiro com uma ação parcial. Até lá ele não é ativado, não apoia e não foge.
    smash:
      en: Next to a crate, a partial action and a Strength test of difficulty 6.
      pl: Obok skrzyni, akcja częściowa i test Krzepy o PT 6.
      pt: Ao lado de um caixote, ação parcial e teste de Força de dificuldade 6.
    find:
      en: On the letter's square, a partial action and a Senses test of difficulty 6. Only red may look.
      pl: Na polu listu, akcja częściowa i test Zmysłów o PT 6. Szukać mogą tylko czerwoni.
      pt: Na casa da carta, ação parcial e teste de Sentidos de dificuldade 6. Só os vermelhos podem procurar.
    kill:
      en: Killing or seducing the bound prisoner gives blue nothing, and gives red 2 VP unless he was its objective.
      pl: Zabicie lub uwiedzenie związanego więźnia nic nie daje niebieskiemu, a czerwonemu daje 2 PZ, chyba że więzień był jego celem.
      pt: Matar ou seduzir o prisioneiro amarrado não dá nada ao azul e dá 2 PV ao vermelho, a menos que ele fosse o objetivo.
    arrive:
      en: Red's reserves may enter on the “N” squares in turn 2 or any later one.
      pl: Rezerwy czerwonego mogą wejść na pola „N” w 2. lub dowolnej późniejszej turze.
      pt: As reservas vermelhas podem entrar pelas casas “N” no turno 2 ou em qualquer outro depois.
  notes:
    - en: The prisoner is a red commoner, and his guard a blue one. Red's reserves are up to two Inconspicuous figures.
      pl: Więzień to czerwona postać pospolita, a jego strażnik to niebieska. Rezerwy czerwonego to najwyżej dwie postacie niepozorne.
      pt: O prisioneiro é um plebeu vermelho, e o guarda dele, um plebeu azul. As reservas vermelhas são até duas miniaturas Discretas.
    - en: Blue has keys to the barred doors. Once opened with one, a door is no longer barred.
      pl: Niebiescy mają klucze do zaryglowanych drzwi. Raz tak otwarte przestają być zaryglowane.
      pt: Os azuis têm as chaves das portas trancadas. Aberta com chave, a porta deixa de estar trancada.
