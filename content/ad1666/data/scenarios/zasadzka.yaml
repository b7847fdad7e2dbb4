id: zasadzka
name: {en: The Ambush, pl: Zasadzka, pt: A emboscada}
book: [slots, clock, cards]
slots: {red: {heroes: 4, commoners: 3}, blue: {heroes: 4, commoners: 2}}
clock: {tokens: 16}
deployment: {first: blue, alternates: false, hero_squares_may_stay_empty: true, enters_at_start: true}
initiative: blue
must_go_first: true
cards: 3
peace: {cards: 2, awake: bearer}
items: [{kind: ring, face_down: true, shown_when_taken: true}]
parts:
  bearer: {holds: ring}
  lookout: {marker: given}
reserves: {red: anyone}
picks:
  - role: bearer
    side: blue
    among: heroes
    least: 2
    most: 2
    question:
      en: Which two heroes carry the ring tokens?
      pl: Którzy dwaj bohaterowie niosą żetony pierścieni?
      pt: Quais dois heróis levam os marcadores de anel?
  - role: lookout
    side: red
    among: heroes
    least: 1
    most: 1
    question:
      en: Which hero begins on the board?
      pl: Który bohater zaczyna na planszy?
      pt: Qual herói começa no tabuleiro?
  - role: lookout
    side: red
    among: commoners
    least: 1
    most: 1
    question:
      en: Which commoner begins on the board?
      pl: Która postać pospolita zaczyna na planszy?
      pt: Qual plebeu começa no tabuleiro?
waves:
  - {side: red, who: heroes, count: 2, turn: 1, after_peace: true}
  - {side: red, count: null, turn: 2, after_peace: true}
deeds: [pigeon]
ends_when_carried_off: true
goal: {rule: ambush, subject: ring}
briefing:
  story:
    en: Two blue heroes are bringing a signet ring and a fake to a carrier pigeon in the tavern. Red lies in wait.
    pl: Dwaj niebiescy bohaterowie niosą sygnet i jego podróbkę do gołębia w tawernie. Czerwoni już czekają.
    pt: Dois heróis azuis levam um anel de sinete e uma cópia até o pombo-correio da taverna. Os vermelhos estão à espreita.
  checklist:
    - en: Use the half of the board shown in the Scenario Book, with its tables. Broken walls are doors that never shut.
      pl: Użyjcie połowy planszy z ilustracji w Księdze Scenariuszy, ze stołami. Zniszczone ściany to drzwi, których nie da się zamknąć.
      pt: Usem a metade do tabuleiro ilustrada no Livro de Cenários, com as mesas. Paredes quebradas são portas que nunca fecham.
    - en: Blue places every figure, with the two ring bearers on the ring squares.
      pl: Niebieski wystawia wszystkich; bohaterowie z pierścieniami stają na polach z pierścieniem.
      pt: O azul coloca todos, com os dois portadores nas casas de anel.
    - en: Red then places one hero and one commoner on red squares without a “P”.
      pl: Potem czerwony wystawia bohatera i postać pospolitą na czerwonych polach bez „P”.
      pt: Depois o vermelho coloca um herói e um plebeu em casas vermelhas sem “P”.
  goals:
    red:
      en: Have the true ring carried off the board (5 VP, and the game ends), or hold it at the end (2 VP).
      pl: Niech prawdziwy pierścień opuści planszę (5 PZ i koniec gry) albo miej go na koniec gry (2 PZ).
      pt: Faça o anel verdadeiro sair do tabuleiro (5 PV e fim de jogo) ou tenha-o no fim (2 PV).
    blue:
      en: Send the true ring by pigeon (5 VP, and the game ends), or hold it at the end (2 VP).
      pl: Wyślij prawdziwy pierścień gołębiem (5 PZ i koniec gry) albo miej go na koniec gry (2 PZ).
      pt: Envie o anel verdadeiro pelo pombo (5 PV e fim de jogo) ou tenha-o no fim (2 PV).
  tie:
    en: At equal points the true ring's holder wins. If it is on the ground, it is a draw.
    pl: Przy równej liczbie punktów wygrywa ten, kto ma prawdziwy pierścień. Jeśli leży na ziemi, jest remis.
    pt: Com pontos iguais, vence quem tem o anel verdadeiro. Se ele está no chão, é empate.
  hints:
    pigeon:
      en: A full action on the pigeon's square with the true ring, standing, not stunned and out of melee.
      pl: Akcja pełna na polu gołębia, z prawdziwym pierścieniem; postać musi stać, nie być ogłuszona ani w zwarciu.
      pt: Ação completa na casa do pombo, com o anel verdadeiro, de pé, sem atordoamento e fora do corpo a corpo.
    item:
      en: As soon as a red figure has either token, both are turned up and the fake is discarded.
      pl: Gdy czerwona postać zdobędzie którykolwiek żeton, odkrywa się oba i odrzuca fałszywy.
      pt: Assim que um vermelho tiver um dos marcadores, os dois são virados e o falso é descartado.
    marker:
      en: Red's first two figures lose their free markers when any blue but a ring bearer sees them.
      pl: Dwie pierwsze czerwone postacie tracą darmowe znaczniki, gdy zobaczy je niebieski inny niż niosący pierścień.
      pt: Os dois primeiros vermelhos perdem os marcadores grátis quando um azul que não seja portador os vê.
    arrive:
      en: Two red heroes come in the turn after Peace ends, and the rest a turn later, on any red square.
      pl: Dwaj czerwoni bohaterowie wchodzą w turze po końcu pokoju, reszta turę później, na dowolne czerwone pola.
      pt: Dois heróis vermelhos chegam no turno seguinte ao fim da Paz, e os demais um turno depois, em qualquer casa vermelha.
