id: krew-na-ulicach
name: {en: Blood in the Streets, pl: Krew na ulicach, pt: Sangue nas ruas}
book: [clock]
reserved: [courtesan]
joins: {blue: [courtesan]}
clock: {tokens: 16, by_size: true}
deployment: {first: blue, terrain: [stall, stall, crate, stack]}
initiative: red
must_go_first: true
keys: blue
parts: {courtesan: {marker: never, steadfast: true}}
capture: {by: red}
deeds: [light_fuse]
objectives:
  - cards: [1, 8]
    rule: kidnap
    name: {en: Take him!, pl: Brać go!, pt: Peguem-no!}
    text:
      en: Capture a blue hero and lead them off the board (5 VP; 2 for a captive still on it).
      pl: Pojmij niebieskiego bohatera i wyprowadź go z planszy (5 PZ; 2 za jeńca na planszy).
      pt: Capture um herói azul e leve-o para fora do tabuleiro (5 PV; 2 por um cativo ainda nele).
  - cards: [9, 16]
    rule: blow_up
    name: {en: Blow them up, pl: Wysadźcie ich, pt: Explodam tudo}
    text:
      en: Set off the powder in the cellar (5 VP; 2 if the fuse is still burning at the end).
      pl: Wysadź proch w piwnicy (5 PZ; 2, jeśli na koniec gry lont jeszcze płonie).
      pt: Detone a pólvora do porão (5 PV; 2 se o pavio ainda estiver aceso no fim).
  - cards: [17, 24]
    rule: assassinate
    subject: courtesan
    name: {en: Kill the informer, pl: Zabić kapusia, pt: Matar a delatora}
    text:
      en: Kill the Courtesan (5 VP besides the kill; 2 if she ends seriously wounded).
      pl: Zabij Kurtyzanę (5 PZ oprócz punktu za zabicie; 2, jeśli na koniec jest ciężko ranna).
      pt: Mate a Cortesã (5 PV além da morte; 2 se ela terminar gravemente ferida).
briefing:
  story:
    en: Red storms blue's house in the middle of town, for a hostage, for an informer, or to blow the place up.
    pl: Czerwoni szturmują dom niebieskich w środku miasta. Po zakładnika, po donosicielkę albo żeby wszystko wysadzić.
    pt: Os vermelhos invadem a casa dos azuis no meio da cidade, atrás de um refém, de uma delatora ou para explodir tudo.
  checklist:
    - en: Use the town and the cellar. The Courtesan goes on her square, and the marked wall is broken open.
      pl: Użyjcie miasta i piwnicy. Kurtyzana staje na swoim polu, a oznaczona ściana jest zburzona.
      pt: Usem a cidade e o porão. A Cortesã fica na casa dela, e a parede marcada está derrubada.
    - en: Starting with red, take turns to place terrain in the market, two stalls, one crate and one stack each, apart if possible.
      pl: Zaczynając od czerwonego, ustawiajcie na zmianę teren na rynku, po dwa stragany, skrzyni i stosie, tak by się w miarę możności nie stykały.
      pt: Começando pelo vermelho, alternem-se pondo terreno na praça, duas barracas, um caixote e uma pilha cada um, sem que se toquem, se possível.
    - en: Starting with blue, take turns to place one figure on a square of your colour.
      pl: Zaczynając od niebieskiego, wystawiajcie na zmianę po jednej postaci na polach swojego koloru.
      pt: Começando pelo azul, alternem-se colocando uma miniatura numa casa da sua cor.
    - en: Red's specially marked squares are for Inconspicuous figures only.
      pl: Specjalnie oznaczone czerwone pola są tylko dla postaci niepozornych.
      pt: As casas vermelhas com marca especial são só para Discretos.
  tie:
    en: At equal points red wins if its objective is met, even in part, and blue if not.
    pl: Przy równej liczbie punktów wygrywa czerwony, jeśli choć częściowo wypełnił cel, a niebieski, jeśli nie.
    pt: Com pontos iguais, vence o vermelho se cumpriu o objetivo, mesmo em parte, e o azul se não.
  hints:
    capture:
      en: A melee blow that would kill a blue hero may capture instead, one at a time, and no watch token goes. The keeper cannot run or move diagonally, and has 1 movement point fewer. If the keeper dies, an adjacent ally takes over, or the captive goes free.
      pl: Cios wręcz, który zabiłby niebieskiego bohatera, może go pojmać, jednego naraz i bez odrzucania żetonu straży. Opiekun nie biega, nie chodzi po skosie i ma o 1 PR mniej. Gdy zginie, jeńca przejmuje sąsiadujący sojusznik albo jeniec jest wolny.
      pt: Um golpe corpo a corpo que mataria um herói azul pode capturá-lo, um por vez e sem descartar marcador de guarda. O captor não corre, não anda na diagonal e tem 1 ponto de movimento a menos. Se ele cair, um aliado adjacente assume, ou o cativo fica livre.
    light_fuse:
      en: A red hero next to the barrel, standing, not stunned and out of melee, lights it with a partial action. It blows at the third end of a turn. All in the cellar die, those on the marked squares take 4 wounds that ignore armour, and 5 watch tokens go.
      pl: Czerwony bohater obok beczki, stojący, nieogłuszony i poza zwarciem, odpala lont akcją częściową. Wybuch następuje przy trzecim końcu tury. Wszyscy w piwnicy giną, postacie na oznaczonych polach dostają 4 rany ignorujące pancerz i odpada 5 żetonów straży.
      pt: Um herói vermelho ao lado do barril, de pé, sem atordoamento e fora do corpo a corpo, acende o pavio com uma ação parcial. A explosão vem no terceiro fim de turno. Todos no porão morrem, quem está nas casas marcadas sofre 4 ferimentos que ignoram armadura, e saem 5 marcadores de guarda.
    leave:
      en: If the Courtesan leaves the board and was the objective, red scores it.
      pl: Jeśli Kurtyzana opuści planszę, a była celem, punkty za cel dostaje czerwony.
      pt: Se a Cortesã sair do tabuleiro e era o objetivo, o vermelho pontua por ele.
  notes:
    - en: Blue has keys to the barred doors. Once opened with one, a door is no longer barred.
      pl: Niebiescy mają klucze do zaryglowanych drzwi. Raz tak otwarte przestają być zaryglowane.
      pt: Os azuis têm as chaves das portas trancadas. Aberta com chave, a porta deixa de estar trancada.
    - en: Squares with the same letter, A or B, lead to the cellar, and are adjacent for movement and melee.
      pl: Przejścia A–A i B–B prowadzą do piwnicy; działa przez nie ruch i walka wręcz.
      pt: Casas com a mesma letra, A ou B, levam ao porão e são adjacentes para movimento e corpo a corpo.
