# What /rules shows: summaries in our own words, each with what we ruled where the book is silent.

- id: draft
  name: {en: "Draft", pl: "Draft", pt: "Draft"}
  also: "mercenaries, Viennese, pool, random deal, pick, first pick, choosing characters, najemnicy, najemnik, wiedeńczycy, pula, wybór postaci, wybieranie postaci, mercenários, vienenses, escolher personagens, escolhe primeiro"
  text:
    en: "Each player gets their faction's characters. Six random mercenaries and all the Viennese are laid out, and you pick in turn, blue first. Characters that the scenario uses stay out. You may deal them at random instead."
    pl: "Każdy gracz dostaje postacie swojej frakcji. Wykłada się sześciu losowych najemników i wszystkich wiedeńczyków, a potem wybieracie na przemian, zaczynając od niebieskiego. Postacie używane przez scenariusz nie biorą udziału. Można je też rozlosować."
    pt: "Cada jogador recebe os personagens da sua facção. Seis mercenários sorteados e todos os vienenses vão à mesa, e vocês escolhem alternadamente, o azul primeiro. Os personagens que o cenário usa ficam de fora. Também dá para sorteá-los."
  ruling:
    en: "Versions of a character are one pick, and copies are separate picks. In a random deal an odd card is set aside."
    pl: "Wersje postaci to jeden wybór, a egzemplarze to osobne wybory. Przy losowaniu nieparzystą kartę się odkłada."
    pt: "Versões de um personagem são uma só escolha, e cópias são escolhas separadas. No sorteio, a carta ímpar fica de lado."

- id: auction
  name: {en: "Auction", pl: "Licytacja", pt: "Leilão"}
  also: "bid, bidding, bidder, outbid, licytować, licytowanie, aukcja, oferta, przebić, przebicie, lance, leiloar"
  text:
    en: "For two collections. Blue first, you lay down unique characters that you both own and neither's faction claims, and bid gold for them, or kreuzers in an adventure. The bid is on top of the card's cost. The winner pays it even without fielding the character, and the loser may not field it."
    pl: "Dla dwóch kolekcji. Zaczynając od niebieskiego, wykładacie postacie unikatowe, które macie obaj i do których nikt nie ma pierwszeństwa, i licytujecie je złotem, a w scenariuszu przygodowym krajcarami. Oferta dochodzi do kosztu z karty. Zwycięzca ją płaci, nawet jeśli postaci nie wystawi, a przegrany nie może jej wystawić."
    pt: "Para duas coleções. A partir do azul, vocês baixam personagens únicos que ambos têm, sem prioridade de facção e dão lances em ouro, ou em kreuzers numa aventura. O lance se soma ao custo da carta. O vencedor o paga mesmo sem escalá-lo, e o perdedor não pode escalá-lo."
  ruling:
    en: "A character that nobody bids on goes free to whoever laid it down. Nobody bids what their obligatory characters need."
    pl: "Postać, której nikt nie licytuje, trafia za darmo do wykładającego. Nie wolno licytować złota potrzebnego na postacie obowiązkowe."
    pt: "Um personagem sem lances vai de graça para quem o baixou. Ninguém aposta o que seus personagens obrigatórios custam."

- id: bands
  name: {en: "Building a band", pl: "Budowa bandy", pt: "Montagem do bando"}
  also: "band, warband, army list, roster, list building, alignment, gold, budget, slots, leader, commoner, faction, band size, banda, bandy, rozpiska, skład bandy, charakter, złoto, lider, postać pospolita, frakcja, bando, montar bando, alinhamento, ouro, orçamento, plebeu, facção"
  text:
    en: "An adventure gives each side so many heroes and commoners. Those costing 8 or more sit out, and a commoner costing 5 or more takes a hero's slot. A battle's band has its leader and obligatory characters, keeps to its faction's size, and costs at most 45 gold, or 35 or 55 by agreement. Faction restrictions bind everyone but the Archenemy. Characters that a scenario adds are normally free and outside all these limits."
    pl: "Scenariusz przygodowy podaje liczbę bohaterów i postaci pospolitych. Postacie o koszcie 8 lub więcej nie grają, a pospolita o koszcie 5 lub więcej zajmuje miejsce bohatera. Banda bitewna ma lidera i postacie obowiązkowe, mieści się w liczebności frakcji i kosztuje najwyżej 45 złota, a za zgodą 35 lub 55. Ograniczenia frakcji nie wiążą tylko Arcywroga. Postacie scenariuszowe są zwykle darmowe i poza tymi limitami."
    pt: "Uma aventura dá a cada lado um número de heróis e plebeus. Quem custa 8 ou mais fica de fora, e um plebeu de custo 5 ou mais ocupa vaga de herói. O bando de uma batalha tem o líder e os obrigatórios, respeita o tamanho da facção e custa até 45 de ouro, ou 35 ou 55 por acordo. As restrições da facção só não valem para o Arqui-inimigo. Personagens dados pelo cenário costumam ser grátis e ficam fora desses limites."
  ruling:
    en: "An adventure's slots are maxima, and need no leader."
    pl: "Liczby w scenariuszu przygodowym to maksima, a lider nie jest wymagany."
    pt: "As vagas de uma aventura são máximos e não exigem líder."

- id: contacts
  name: {en: "Contacts", pl: "Znajomości", pt: "Contatos"}
  also: "hiring, Antonio, kontakty, najmowanie, contratar"
  text:
    en: "In a battle, the Contacts that hired characters cost must be covered by the Contacts skill of the rest of the band. A character of your own faction costs none. Contacts also help some searches."
    pl: "W bitwie reszta bandy musi mieć łącznie co najmniej tyle Znajomości, ile kosztują najęte postacie. Postać własnej frakcji nie kosztuje Znajomości. Pomagają one też w niektórych poszukiwaniach."
    pt: "Numa batalha, o custo em Contatos dos contratados deve ser coberto pela habilidade Contatos do resto do bando. Um personagem da sua facção não custa nenhum. Contatos também ajudam em algumas buscas."
  ruling:
    en: "They are paid for by the characters who cost none. In a search, only figures on the board count."
    pl: "Płacą postacie, które same ich nie kosztują. Przy poszukiwaniu liczą się tylko figurki na planszy."
    pt: "Quem paga são os personagens que não custam nenhum. Numa busca, só contam as miniaturas no tabuleiro."

- id: equipment
  name: {en: "Extra equipment and kreuzers", pl: "Ekwipunek dodatkowy i krajcary", pt: "Equipamento extra e kreuzers"}
  also: "equipment, gear, items, kreuzers, Rich, Gambler, ammunition, ammo, poison, ekwipunek, sprzęt, wyposażenie, przedmioty, krajcary, Bogaty, Szuler, amunicja, trucizna, zatruta broń, equipamento, itens, item, Rico, Trapaceiro, munição, veneno"
  text:
    en: "Each player buys from half the box's cards with the faction's kreuzers, plus any that Rich or Gambler characters in the band bring. A figure carries at most two, and as a rule only humans can. Cards are not handed on, and go when their bearer dies. Two alike do not add up. Ammunition is declared before the test, and is spent even if it fails."
    pl: "Każdy kupuje z połowy kart za krajcary frakcji oraz te, które dają postacie z umiejętnością Bogaty lub Szuler. Model nosi najwyżej dwie karty i z reguły musi być człowiekiem. Kart się nie przekazuje, a po śmierci posiadacza przepadają. Dwie takie same się nie sumują. Amunicję deklaruje się przed testem i traci także przy porażce."
    pt: "Cada um compra de metade das cartas com os kreuzers da facção, mais os que personagens com Rico ou Trapaceiro trazem. Uma miniatura leva até duas, e em regra só humanos. As cartas não são repassadas e somem com a morte do portador. Duas iguais não se somam. A munição é declarada antes do teste e gasta mesmo na falha."
  ruling:
    en: "Gambler gives a kreuzer for each level. Poisoner and Alchemy give a free marker for each (house)."
    pl: "Szuler daje krajcar za każdy poziom. Trucicielka i Alchemia dają darmowy znacznik za poziom (wartość zastępcza)."
    pt: "Trapaceiro dá um kreuzer por nível. Envenenadora e Alquimia dão um marcador grátis por nível (valor da casa)."

- id: cards
  name: {en: "Cards drawn each turn", pl: "Dociąganie kart", pt: "Compra de cartas"}
  also: "draw cards, card icons, hand, hand size, card phase, dobieranie kart, dobrać karty, ikonki, ręka, faza kart, comprar cartas, puxar cartas, ícones, mão, fase de cartas"
  text:
    en: "An adventure says how many cards each player draws in the card phase. In a battle you add up the card icons of your band: two halves make a card, and a lone half gives nothing."
    pl: "Scenariusz przygodowy podaje, ile kart dociąga się w fazie kart. W bitwie sumuje się ikonki kart bandy: dwie połówki to karta, a pojedyncza nic nie daje."
    pt: "Uma aventura diz quantas cartas cada um compra na fase de cartas. Numa batalha, somam-se os ícones de carta do bando: duas metades dão uma carta, e uma metade sozinha não dá nada."
  ruling:
    en: "A scenario's own characters bring no icons. By post, the decks and the hand limit are house."
    pl: "Postacie scenariuszowe nie dają ikonek. W grze korespondencyjnej talie i limit ręki są zastępcze."
    pt: "Os personagens do cenário não dão ícones. Por correspondência, os baralhos e o limite da mão são da casa."

- id: event-deck
  name: {en: "The event deck", pl: "Talia zdarzeń", pt: "O baralho de eventos"}
  also: "event, event card, numeral, suit, reshuffle, zdarzenia, wydarzenia, karta zdarzeń, karta wydarzeń, kolor karty, evento, carta de evento, naipe"
  text:
    en: "Its cards bear a face and a numeral from I to XXIV. It is reshuffled at the end of each turn, without any card that a player holds."
    pl: "Każda karta ma wartość, kolor i numer od I do XXIV. Talię tasuje się na koniec każdej tury, bez kart trzymanych przez graczy."
    pt: "Cada carta tem valor, naipe e um numeral de I a XXIV. O baralho é reembaralhado ao fim de cada turno, sem as cartas que alguém segura."
  ruling:
    en: "It has 24 cards, 9 to ace in four suits. Which numeral is on which face is house until a server enters its own. A result under I counts as I."
    pl: "Ma 24 karty, od dziewiątki do asa w czterech kolorach. Przypisanie numerów do kart jest zastępcze, dopóki serwer nie wpisze własnego. Wynik poniżej I liczy się jako I."
    pt: "Tem 24 cartas, do 9 ao ás em quatro naipes. Qual numeral vai em qual carta é valor da casa até o servidor informar o seu. Um resultado abaixo de I conta como I."

- id: watch
  name: {en: "Watch tokens", pl: "Żetony straży", pt: "Marcadores de guarda"}
  also: "watch, alarm, clock, timer, game end, game ends, game length, turn limit, straż, koniec gry, kończy się gra, interwencja, limit tur, fim do jogo, jogo termina, jogo acaba, limite de turnos"
  text:
    en: "Many scenarios end when their last watch token is discarded. Most battles have as many as both bands have figures, plus 2, and at least 16. Scenarios with a fixed number of turns use none."
    pl: "Wiele scenariuszy kończy się po odrzuceniu ostatniego żetonu straży. W większości bitew jest ich tyle, ile figurek w obu bandach, plus 2, i co najmniej 16. Scenariusze o stałej liczbie tur ich nie używają."
    pt: "Muitos cenários acabam quando o último marcador de guarda é descartado. A maioria das batalhas tem tantos quantas as miniaturas dos dois bandos, mais 2, e no mínimo 16. Cenários com número fixo de turnos não os usam."
  ruling:
    en: "One goes at the end of each turn outside Peace, and one for each death. Discarding one for gunfire is a house rule, which the Scenario Book does not give; if you play it, report it yourselves. The last ends the game after the action in hand."
    pl: "Jeden odpada na koniec każdej tury poza pokojem i jeden za każdą śmierć. Odrzucanie żetonu za strzał to zasada domowa, której nie ma w Księdze Scenariuszy; jeśli z nią gracie, zgłaszajcie to sami. Ostatni kończy grę po bieżącej akcji."
    pt: "Um sai ao fim de cada turno fora da Paz, e um a cada morte. Descartar um por tiro é regra da casa, que o Livro de Cenários não traz; se a usarem, informem vocês mesmos. O último encerra o jogo após a ação em curso."

- id: peace
  name: {en: "Peace", pl: "Pokój", pt: "Paz"}
  also: "Inconspicuous, stealth, sneak, unnoticed, spotted, detection, Niepozorność, skradanie, wykrycie, Discreto, furtividade, despercebido"
  text:
    en: "Red begins unnoticed. No watch token goes, and blue activates only those whom the scenario names. Peace ends when blue can see a red figure that has no Inconspicuous marker. Blue may then activate anybody at once, and markers that were given free are lost."
    pl: "Czerwoni zaczynają niewykryci. Żetony straży nie odpadają, a niebieski aktywuje tylko postacie wskazane przez scenariusz. Pokój kończy się, gdy niebieski zobaczy czerwoną postać bez znacznika niepozorności. Od razu może wtedy aktywować wszystkich, a darmowe znaczniki przepadają."
    pt: "O vermelho começa sem ser notado. Nenhum marcador de guarda sai, e o azul só ativa quem o cenário indica. A Paz acaba quando o azul vê uma miniatura vermelha sem marcador de Discreto. Ele pode então ativar qualquer um, e os marcadores dados de graça se perdem."
  ruling:
    en: "It also ends on any attack or death, or when red has nobody on the board."
    pl: "Kończy go też każdy atak, każda śmierć oraz brak czerwonych na planszy."
    pt: "Ela também acaba com qualquer ataque ou morte, ou quando o vermelho não tem ninguém no tabuleiro."

- id: guards
  name: {en: "Guards in Peace", pl: "Strażnicy podczas pokoju", pt: "Guardas durante a Paz"}
  also: "guard, patrol, sentry, sentries, strażnik, wartownik, warta, guarda, sentinela, patrulha"
  text:
    en: "A guard moves by an event card, from which blue may subtract its Intelligence and Senses. On I–VIII it has 2 movement points, on IX–XVI it stands still, and on XVII–XXIV the opponent moves it with 1."
    pl: "Strażnik rusza się według karty zdarzeń, od której wolno odjąć jego Inteligencję i Zmysły. Przy I–VIII ma 2 PR, przy IX–XVI stoi, a przy XVII–XXIV porusza go przeciwnik za 1 PR."
    pt: "Um guarda se move por uma carta de evento, da qual o azul pode subtrair a Inteligência e os Sentidos dele. Com I–VIII tem 2 pontos de movimento, com IX–XVI fica parado, e com XVII–XXIV o adversário o move com 1."

- id: reinforcements
  name: {en: "Reinforcements", pl: "Posiłki", pt: "Reforços"}
  also: "reserve, entry squares, rezerwa, odwody, pola wejściowe, reserva, casas de entrada"
  text:
    en: "They enter at the start of a turn, on free entry squares. You may not hold one back for a better square. If all are taken it waits a turn, and if more are due than fit, you choose who comes."
    pl: "Wchodzą na początku tury na wolne pola wejściowe. Nie wolno ich opóźniać, czekając na lepsze pole. Gdy wszystkie są zajęte, czekają turę, a gdy chętnych jest więcej niż pól, wybierasz, kto wchodzi."
    pt: "Entram no início do turno, em casas de entrada livres. Não se pode segurá-los à espera de uma casa melhor. Se todas estiverem ocupadas, esperam um turno; se houver mais reforços que casas, você escolhe quem entra."

- id: scoring
  name: {en: "Victory points", pl: "Punkty zwycięstwa", pt: "Pontos de vitória"}
  also: "score, scoring, points, VP, tie, tiebreak, tie break, how to win, who wins, punktacja, punkty, PZ, remis, jak wygrać, kto wygrywa, pontuação, pontos, PV, empate, desempate, como vencer, como ganhar"
  text:
    en: "Most scenarios give 1 for each enemy commoner killed and 2 for each hero, and add a goal worth 2 or 5. Most have a tie-break; in the rest, equal points are a draw."
    pl: "Większość scenariuszy daje 1 za zabitą wrogą postać pospolitą i 2 za bohatera oraz cel wart 2 lub 5. Większość rozstrzyga remisy po swojemu; w pozostałych remis zostaje."
    pt: "A maioria dos cenários dá 1 por plebeu inimigo morto e 2 por herói, mais um objetivo de 2 ou 5. A maioria tem desempate; nos demais, fica o empate."
  ruling:
    en: "A death scores for the other side whatever caused it. Neutrals and captives score nothing. The 2 for holding and the 5 for carrying off never add up."
    pl: "Śmierć punktuje dla drugiej strony bez względu na przyczynę. Neutralni i jeńcy nie dają punktów. 2 za posiadanie i 5 za wyniesienie nigdy się nie sumują."
    pt: "Uma morte pontua para o outro lado, seja qual for a causa. Neutros e cativos não pontuam. Os 2 por possuir e os 5 por levar embora nunca se somam."

- id: items
  name: {en: "Scenario items and leaving the board", pl: "Przedmioty scenariuszowe i opuszczanie planszy", pt: "Itens do cenário e saída do tabuleiro"}
  also: "items, letter, ring, pick up, steal, drop item, flee, escape, run away, exit, leave the board, przedmioty, list, pierścień, podnieść, kradzież, ucieczka, uciekać, wyjście, zejście z planszy, itens, item, anel, roubar, fuga, fugir, sair do tabuleiro"
  text:
    en: "A scenario's item stays on the ground when its holder dies, and can be picked up or stolen. Where points are for holding an item or keeping a figure alive, taking it off the board gives them to the opponent."
    pl: "Przedmiot scenariuszowy zostaje na ziemi po śmierci posiadacza; można go podnieść lub ukraść. Gdy punkty są za posiadanie przedmiotu lub przetrwanie postaci, opuszczenie z nimi planszy daje je przeciwnikowi."
    pt: "Um item do cenário fica no chão quando o portador morre, e pode ser pego ou roubado. Se os pontos são por possuir um item ou manter alguém vivo, tirá-lo do tabuleiro os dá ao adversário."
  ruling:
    en: "A scenario's own exit rule comes first. A figure that flees drops its item and is not killed, unless that way is cut off."
    pl: "Zasada wyjścia z danego scenariusza ma pierwszeństwo. Postać uciekająca upuszcza przedmiot i nie ginie, chyba że ta droga jest odcięta."
    pt: "A regra de saída do próprio cenário vem antes. Quem foge larga o item e não morre, a menos que aquele caminho esteja cortado."

- id: objectives
  name: {en: "Secret objectives", pl: "Tajne cele", pt: "Objetivos secretos"}
  also: "objective, mission, hidden objective, secret mission, hidden mission, secret goal, cele, losowe cele, tajny cel, ukryty cel, misja, tajna misja, objetivo, missão, missão secreta"
  text:
    en: "In a battle, red draws an event card and keeps it hidden: I–VIII, IX–XVI and XVII–XXIV each give an objective. Meeting it is worth 5, or 2 in part. Otherwise blue gets 5."
    pl: "W bitwie czerwony ciągnie kartę zdarzeń i trzyma ją w tajemnicy: I–VIII, IX–XVI i XVII–XXIV dają po jednym celu. Wykonanie jest warte 5, częściowe 2. W przeciwnym razie 5 dostaje niebieski."
    pt: "Numa batalha, o vermelho compra uma carta de evento e a esconde: I–VIII, IX–XVI e XVII–XXIV dão um objetivo cada. Cumpri-lo vale 5, ou 2 em parte. Caso contrário, o azul ganha 5."
  ruling:
    en: "An objective that is met in part wins a tie for red."
    pl: "Cel wykonany częściowo rozstrzyga remis na korzyść czerwonego."
    pt: "Um objetivo cumprido em parte desempata a favor do vermelho."

- id: searching
  name: {en: "Searching and digging", pl: "Przeszukiwanie i kopanie", pt: "Buscas e escavações"}
  also: "search, dig, digging, graves, Divination, Faith, szukanie, poszukiwanie, przeszukać, kopanie, rozkopywanie, groby, grób, Wróżby, Wiara, busca, procurar, vasculhar, cavar, escavar, túmulos"
  text:
    en: "An event card must be low enough. With four, three and two markers left, the Thief needs at most I, V and X, and the ring or the grave VI, X and XIV. The last marker always succeeds. The lawful and those with Faith leave bones and graves alone. The scenario names the skill that lowers the card."
    pl: "Karta zdarzeń musi być dość niska. Przy czterech, trzech i dwóch znacznikach Złodziej wymaga najwyżej I, V i X, a pierścień lub grób VI, X i XIV. Ostatni znacznik zawsze daje sukces. Postacie praworządne i z Wiarą nie ruszają kości ani grobów. Scenariusz podaje, która umiejętność obniża wartość karty."
    pt: "A carta de evento deve ser baixa o bastante. Com quatro, três e dois marcadores, o Ladrão exige no máximo I, V e X, e o anel ou o túmulo, VI, X e XIV. O último marcador sempre dá certo. Leais e quem tem Fé não mexem em ossos nem túmulos. O cenário diz qual habilidade reduz o valor da carta."
  ruling:
    en: "A modifier that may be subtracted is, unless you decline. The true grave keeps its marker until the map is found."
    pl: "Modyfikator, który wolno odjąć, odejmuje się, chyba że odmówisz. Właściwy grób zachowuje znacznik do znalezienia mapy."
    pt: "Um modificador opcional é subtraído, a menos que você recuse. O túmulo certo mantém o marcador até o mapa ser achado."

- id: captives
  name: {en: "Captives", pl: "Jeńcy", pt: "Cativos"}
  also: "capture, keeper, prisoner, hostage, jeniec, jeńca, jeńców, pojmanie, niewola, więzień, więźnia, zakładnik, opiekun, captura, prisioneiro, refém"
  text:
    en: "Where a scenario allows it, a melee blow that would kill may capture instead, and no watch token goes. The keeper cannot run or move diagonally, and has 1 movement point fewer. Only one captive is held at a time. If the keeper dies, an adjacent ally takes over, or the captive goes free."
    pl: "Gdy scenariusz pozwala, śmiertelny cios w walce wręcz może zamiast tego pojmać, bez odrzucania żetonu straży. Opiekun nie biega, nie chodzi na skos i ma o 1 PR mniej. Jeniec może być tylko jeden. Gdy opiekun zginie, jeńca przejmuje sąsiedni sojusznik albo jeniec odzyskuje wolność."
    pt: "Onde o cenário permite, um golpe corpo a corpo que mataria pode capturar, sem gastar marcador de guarda. Quem guarda o cativo não corre, não anda na diagonal e tem 1 ponto de movimento a menos. Só há um cativo por vez. Se quem o guarda morrer, um aliado adjacente assume, ou o cativo fica livre."

- id: water
  name: {en: "Water and shallows", pl: "Woda i płytka woda", pt: "Água e água rasa"}
  also: "water, shallows, river, pond, swim, swimming, wading, terrain, woda, wody, wodę, wodzie, rzeka, rzece, staw, pływanie, teren, água, rio, lago, nadar, terreno"
  text:
    en: "A square's centre decides whether it is wet. Water in the slums stops figures but not sight. In the gardens it is shallows, which cost 2 movement points to enter, and give −1 in a melee."
    pl: "O rodzaju pola decyduje jego środek. Woda w slumsach zatrzymuje figurki, ale nie wzrok. W ogrodach to płytka woda: wejście kosztuje 2 PR, a stojący w niej ma −1 w walce wręcz."
    pt: "Vale o centro da casa. Nos cortiços, a água barra miniaturas, mas não a visão. Nos jardins ela é rasa: entrar custa 2 pontos de movimento e dá −1 no corpo a corpo."

- id: heights
  name: {en: "High edges, planks, stairs and balustrades", pl: "Wysokie krawędzie, deski, schody i balustrady", pt: "Bordas altas, tábuas, escadarias e balaustradas"}
  also: "climb, height, high ground, elevation, stairs, planks, balustrade, terrain, wspinanie, wspinaczka, wysokość, skarpa, schody, deski, teren, escalar, altura, escada, terreno"
  text:
    en: "The river bank is a high edge. Planks and stairs are crossed without climbing, but still count as a difference of height in a fight. A balustrade is both a high edge and an obstacle: it needs a manoeuvre and 1 more movement point, and bears on sight."
    pl: "Skarpa to wysoka krawędź. Po deskach i schodach przechodzi się bez wspinania, ale w walce nadal liczy się różnica wysokości. Balustrada jest i wysoką krawędzią, i przeszkodą: wymaga manewru oraz dodatkowego PR i wpływa na linię wzroku."
    pt: "O barranco é uma borda alta. Tábuas e escadarias são cruzadas sem escalar, mas ainda contam como desnível no combate. A balaustrada é borda alta e obstáculo: exige manobra e 1 ponto de movimento a mais, e afeta a visão."

- id: ladders
  name: {en: "The gallows and ladders", pl: "Szubienica i drabiny", pt: "A forca e as escadas de mão"}
  also: "ladder, gallows, scaffold, terrain, drabina, szubienica, szafot, teren, escada, forca, cadafalso, terreno"
  text:
    en: "A ladder takes 2 movement points and no test. Nothing else leads up the gallows, which is high ground."
    pl: "Drabina to 2 PR, bez testu. Innej drogi na szubienicę, czyli teren wysoki, nie ma."
    pt: "A escada de mão gasta 2 pontos de movimento, sem teste. Não há outro acesso à forca, que é terreno elevado."

- id: pillars
  name: {en: "Pillars", pl: "Słupy", pt: "Pilares"}
  also: "column, corner, terrain, słup, filar, kolumna, narożnik, teren, pilar, coluna, terreno"
  text:
    en: "Only the diagonal across a pillar's corner is closed, to movement and control alike. Straight steps beside it are free."
    pl: "Zamknięty jest tylko skos przez narożnik ze słupem, dla ruchu i strefy kontroli. Kroki na wprost obok niego są wolne."
    pt: "Só a diagonal pelo canto do pilar fica fechada, para movimento e zona de controle. Passos retos ao lado são livres."

- id: furniture
  name: {en: "Tables, stalls, crates and stacks", pl: "Stoły, stragany, skrzynie i stosy", pt: "Mesas, barracas, caixotes e pilhas"}
  also: "furniture, table, stall, crate, terrain, meble, stół, stragan, skrzynia, pakunki, teren, móveis, mesa, barraca, caixote, caixa, terreno"
  text:
    en: "Tables and stalls cover two whole squares, crates and stacks one. Getting onto a table or crate crosses a high edge. Stacks are closed to figures, and so usually are stalls (high ground)."
    pl: "Stoły i stragany zajmują po dwa całe pola, skrzynie i stosy pakunków po jednym. Na stół lub skrzynię wchodzi się przez krawędź wysoką. Na stos wejść nie można, a na stragan (teren wysoki) zwykle też nie."
    pt: "Mesas e barracas cobrem duas casas inteiras; caixotes e pilhas, uma. Subir em mesa ou caixote cruza uma borda alta. Não se entra em pilhas nem, em geral, em barracas (terreno elevado)."

- id: doors
  name: {en: "Doors and weakened walls", pl: "Drzwi i osłabione ściany", pt: "Portas e paredes enfraquecidas"}
  also: "door, locked, barred, Lockpicking, pick lock, break door, wall, window, terrain, drzwi, zaryglowane, zamek, wytrych, Otwieranie zamków, wyważanie, forsowanie, ściana, okno, teren, porta, trancada, fechadura, arrombar, parede, janela, terreno"
  text:
    en: "Doors begin shut but not barred, unless the scenario says otherwise. A barred door must be forced or its lock picked. A weakened wall can only be forced. A broken wall is an open door that never shuts. A barricaded window is a weakened wall."
    pl: "Drzwi zaczynają zamknięte, ale niezaryglowane, chyba że scenariusz mówi inaczej. Zaryglowane trzeba sforsować albo otworzyć zamek. Osłabioną ścianę można tylko sforsować. Zniszczona ściana to otwarte drzwi, których nie da się zamknąć. Zabarykadowane okno to osłabiona ściana."
    pt: "As portas começam fechadas, mas não trancadas, salvo indicação do cenário. Uma porta trancada precisa ser forçada ou ter a fechadura aberta. Uma parede enfraquecida só pode ser forçada. Uma parede destruída é uma porta aberta que nunca fecha. Uma janela barricada é uma parede enfraquecida."

- id: sight
  name: {en: "Night, fog and rain", pl: "Noc, mgła i deszcz", pt: "Noite, neblina e chuva"}
  also: "night, fog, rain, weather, drizzle, darkness, dark, visibility, line of sight, LoS, noc, nocy, mgła, mgle, deszcz, pogoda, mżawka, mrok, ciemność, widoczność, linia wzroku, noite, neblina, névoa, chuva, clima, escuridão, escuro, visibilidade, linha de visão"
  text:
    en: "At night or in fog, sight reaches 8 squares, and shooting and Senses tests take −1. In rain it reaches 10, and firearm shots are 1 harder. In darkness it reaches 6 for that turn."
    pl: "W nocy i we mgle widać na 8 pól, a testy strzelania i Zmysłów mają −1. W deszczu widać na 10, a strzały z broni palnej są trudniejsze o 1. W mroku przez tę turę widać na 6."
    pt: "À noite ou na neblina, a visão alcança 8 casas, e testes de tiro e Sentidos têm −1. Na chuva alcança 10, e tiros de arma de fogo ficam 1 mais difíceis. Na escuridão alcança 6 naquele turno."
  ruling:
    en: "A second Drizzle ends the rain."
    pl: "Druga Mżawka kończy deszcz."
    pt: "Uma segunda Garoa encerra a chuva."

- id: by-post
  name: {en: "Playing by post", pl: "Gra korespondencyjna", pt: "Jogo por correspondência"}
  also: "by post, play online, async, correspondence, turn order, turn sequence, phases, activation, initiative, korespondencyjnie, gra zdalna, fazy tury, kolejność, aktywacja, inicjatywa, correspondência, jogar online, fases do turno, ativação, iniciativa"
  text:
    en: "A turn has reinforcements, cards, initiative, activations in turn, and melees. The bot keeps the board and the hands. To activate a figure, choose it and then its intention. The lobby says who decides the fights: the bot, by house rules, or you, by your rulebook."
    pl: "Tura to posiłki, karty, inicjatywa, naprzemienne aktywacje i walki wręcz. Bot pilnuje planszy i kart w rękach. Aby aktywować figurkę, wybierz ją, a potem jej zamiar. Przed grą ustalacie, kto rozstrzyga walki: bot według zasad domowych czy wy według instrukcji."
    pt: "Um turno tem reforços, cartas, iniciativa, ativações alternadas e corpo a corpo. O bot cuida do tabuleiro e das mãos. Para ativar uma miniatura, escolha-a e depois a intenção dela. Antes do jogo, vocês definem quem decide as lutas: o bot, por regras da casa, ou vocês, pelo livro de regras."
  ruling:
    en: "Where you decide, a limit only warns, and a test's outcome is proposed for you to accept or change."
    pl: "Gdy rozstrzygacie sami, ograniczenia tylko ostrzegają, a wynik testu jest propozycją, którą można przyjąć lub zmienić."
    pt: "Quando vocês decidem, um limite só avisa, e o resultado de um teste é uma proposta, que pode ser aceita ou alterada."

- id: combat
  name: {en: "House rules for fights", pl: "Zasady domowe walki", pt: "Regras da casa para lutas"}
  also: "combat, fight, attack, dodge, walka, atak, unik, combate, luta, ataque, esquiva"
  text:
    en: "The publisher's rules for movement and combat are in the base rulebook, which we do not have. By post the bot uses its own. Each figure takes its actions in turn, and then those next to an enemy fight. A test is a card plus an attribute. A hit deals wounds, and a figure dies when they reach its Health. The menu below has a short page on each part."
    pl: "Ruch i walkę wydawca opisuje w Zasadach gry, których nie mamy. W grze korespondencyjnej bot stosuje własne. Figurki kolejno wykonują akcje, a potem walczą te, które stoją przy wrogu. Test to karta plus cecha. Trafienie zadaje rany, a figurka ginie, gdy zrównają się z jej Żywotnością. W menu poniżej jest krótka strona o każdej części."
    pt: "As regras da editora para movimento e combate estão no livro básico, que não temos. Por correspondência, o bot usa as dele. As miniaturas agem uma de cada vez, e depois lutam as que estão junto a um inimigo. Um teste é uma carta mais um atributo. Um acerto causa ferimentos, e a miniatura morre quando eles alcançam sua Vida. O menu abaixo tem uma página curta sobre cada parte."

- id: archenemy
  name: {en: "Archenemy mode", pl: "Tryb Arcywroga", pt: "Modo Arqui-inimigo"}
  also: "Archenemy, Team, one against many, complications, hand limit, pact, Arcywróg, Drużyna, przywódca, komplikacje, limit ręki, sojusz z diabłem, Arqui-inimigo, Equipe, complicações, pacto"
  text:
    en: "Two to four players share a band and a deck, with separate hands: each draws 2 and keeps 3. Against two, three or four, the Archenemy draws 3, 4 or 5 and keeps 5, 7 or 7, and from turn 2 also draws 2, 3 or 4 event cards, keeping nine. The Team's leader plays for initiative, and the lead passes on each turn. After initiative, the Archenemy aims a complication at a Team figure: not the same one twice running, nor the escorted Burgher or the Urchin. By the pact with the devil, if all agree, Team players may take different factions, one each."
    pl: "Od dwóch do czterech graczy ma wspólną bandę i talię, ale osobne ręce: każdy dociąga 2 i zachowuje 3. Przeciw dwóm, trzem lub czterem Arcywróg dociąga 3, 4 lub 5 i zachowuje 5, 7 lub 7, a od 2. tury także 2, 3 lub 4 karty zdarzeń, z limitem dziewięciu. O inicjatywę gra przywódca Drużyny, który zmienia się co turę. Po inicjatywie Arcywróg wskazuje cel komplikacji: nie tę samą postać co ostatnio, nie eskortowanego Mieszczanina ani Urwisa. W sojuszu z diabłem, za zgodą wszystkich, gracze Drużyny mogą wziąć różne frakcje, po jednej na osobę."
    pt: "De dois a quatro jogadores dividem bando e baralho, com mãos separadas: cada um compra 2 e guarda 3. Contra dois, três ou quatro, o Arqui-inimigo compra 3, 4 ou 5 e guarda 5, 7 ou 7; a partir do turno 2 compra também 2, 3 ou 4 cartas de evento, até nove. O líder da Equipe joga pela iniciativa, e a liderança muda a cada turno. Após a iniciativa, o Arqui-inimigo indica o alvo da complicação: não o mesmo da vez anterior, nem o escoltado ou o Moleque. No pacto com o diabo, se todos concordarem, cada jogador da Equipe pode ter sua própria facção."
  ruling:
    en: "The complication is drawn from the deck, after its target is named. The only eligible figure may be named twice running."
    pl: "Komplikację ciągnie się z talii po wskazaniu celu. Jedyną dozwoloną postać można wskazać dwa razy z rzędu."
    pt: "A complicação é comprada do baralho depois de indicado o alvo. A única miniatura possível pode ser indicada duas vezes seguidas."

- id: summoning
  name: {en: "Summoning minions", pl: "Przyzywanie popleczników", pt: "Convocação de lacaios"}
  also: "summon, minion, combinations, poker, straight, flush, przyzywanie, przyzwać, przywołanie, poplecznik, układy, strit, convocar, invocar, lacaio, combinações, pôquer"
  text:
    en: "The Archenemy discards a combination of event cards to bring a minion in on a “P” square."
    pl: "Arcywróg odrzuca układ kart zdarzeń, by wprowadzić poplecznika na pole „P”."
    pt: "O Arqui-inimigo descarta uma combinação de cartas de evento para trazer um lacaio a uma casa “P”."
  ruling:
    en: "With no free square nothing is summoned or spent. That a card serves once, that any cheaper minion will do, and which straights count are our readings too."
    pl: "Bez wolnego pola nikogo się nie przyzywa i nic nie wydaje. To, że karta służy raz, że wolno wziąć każdego tańszego poplecznika i które strity się liczą, to również nasza interpretacja."
    pt: "Sem casa livre, nada é convocado nem gasto. Também é leitura nossa que a carta serve uma vez, que vale qualquer lacaio mais barato e quais sequências contam."

- id: campaigns
  name: {en: "Campaigns and Acts", pl: "Kampanie i Akty", pt: "Campanhas e Atos"}
  also: "campaign, Act, between Acts, change opponent, kampania, Akt, Aktu, Akcie, Akty, zmiana przeciwnika, campanha, Ato, trocar de adversário"
  text:
    en: "A campaign is played in Acts. An Act is one to three scenarios between the same two players, who draft once and build each band from those pools. Afterwards they either keep their pools and meet again, or dismiss the mercenaries and may change opponents. A character who is drafted again gets back the experience earned with you."
    pl: "Kampanię rozgrywa się w Aktach. Akt to od jednego do trzech scenariuszy tych samych dwóch graczy: draft jest jeden, a każdą bandę buduje się z jego pul. Potem gracze zachowują pule i grają dalej ze sobą albo rozpuszczają najemników i mogą zmienić przeciwników. Postać, która wróci do ciebie w drafcie, odzyskuje zdobyte u ciebie doświadczenie."
    pt: "Uma campanha é jogada em Atos. Um Ato tem de um a três cenários entre os mesmos dois jogadores, que fazem um só draft e montam cada bando com esses personagens. Depois, ou os mantêm e se enfrentam de novo, ou dispensam os mercenários e podem trocar de adversário. Quem volta para você num draft recupera a experiência que ganhou com você."
  ruling:
    en: "A character that a scenario needs is lent from its pool. Two players of one faction each have their own copies."
    pl: "Postać potrzebną w scenariuszu wypożycza się z jej puli. Dwaj gracze tej samej frakcji mają własne egzemplarze postaci."
    pt: "Um personagem de que o cenário precisa é emprestado por quem o tem. Dois jogadores da mesma facção têm cada um as suas cópias."

- id: open-campaign
  name: {en: "Open campaign (league)", pl: "Kampania otwarta (liga)", pt: "Campanha aberta (liga)"}
  also: "league, open campaign, league points, campaign points, tournament, liga, ligi, ligę, lidze, ligowa, kampania otwarta, punkty ligowe, punkty kampanii, turniej, campanha aberta, pontos da liga, pontos de campanha, torneio, campeonato"
  text:
    en: "Each Act is a battle, chosen or drawn, and then perhaps a rematch and a decider, which are adventures. Every scenario won is 1 point, and winning the Act is 1 more. You may change opponents after each Act, and play an agreed number of Acts or go on without end."
    pl: "Każdy Akt to wybrana lub wylosowana bitwa, a po niej ewentualnie rewanż i dogrywka w scenariuszach przygodowych. Każdy wygrany scenariusz to 1 punkt, a wygrany Akt to jeszcze 1. Po Akcie można zmienić przeciwnika. Gra się umówioną liczbę Aktów albo bez końca."
    pt: "Cada Ato é uma batalha, escolhida ou sorteada, e talvez uma revanche e um desempate, que são aventuras. Cada cenário vencido vale 1 ponto, e vencer o Ato vale mais 1. Dá para trocar de adversário a cada Ato, e jogar um número combinado de Atos ou seguir sem fim."
  ruling:
    en: "Which suit draws which battle is house."
    pl: "To, który kolor karty wskazuje którą bitwę, jest wartością zastępczą."
    pt: "Qual naipe sorteia qual batalha é valor da casa."

- id: story-campaign
  name: {en: "Story campaign", pl: "Kampania fabularna", pt: "Campanha com história"}
  also: "story, narrative campaign, campaign points, finale, information token, fabuła, fabularna, punkty kampanii, PK, finał, znacznik informacji, história, narrativa, pontos de campanha, grande final, marcador de informação"
  text:
    en: "Two Acts of three scenarios lead to a finale. Victory points add up over an Act, with 1 more for winning its second scenario and 3 for its third, and the higher total wins it. Each Act won gives an information token, good for an extra event card when digging in the finale. In the end an Act won is worth 1, holding Pazuzu's head 1, and carrying it off 3."
    pl: "Dwa Akty po trzy scenariusze prowadzą do finału. Punkty zwycięstwa z Aktu się sumuje, dodając 1 za wygranie drugiego scenariusza i 3 za trzeci; wyższa suma wygrywa Akt. Wygrany Akt daje znacznik informacji, czyli dodatkową kartę zdarzeń przy kopaniu w finale. Na koniec wygrany Akt jest wart 1, posiadanie główki Pazuzu 1, a jej wyniesienie 3."
    pt: "Dois Atos de três cenários levam a uma final. Os pontos de vitória do Ato se somam, com mais 1 por vencer o segundo cenário e 3 pelo terceiro, e o maior total vence. Cada Ato vencido dá um marcador de informação, que vale uma carta de evento extra ao cavar na final. No fim, um Ato vencido vale 1, ter a cabeça de Pazuzu vale 1, e sair com ela, 3."
  ruling:
    en: "The head's 1 and 3 do not add up. A drawn Act has no winner, and level totals share the victory."
    pl: "Punkty za główkę (1 i 3) się nie sumują. Remisowy Akt nie ma zwycięzcy, a równe sumy dają wspólne zwycięstwo."
    pt: "O 1 e o 3 da cabeça não se somam. Um Ato empatado não tem vencedor, e totais iguais dividem a vitória."

- id: campaign-equipment
  name: {en: "Kreuzers and equipment in a campaign", pl: "Krajcary i ekwipunek w kampanii", pt: "Kreuzers e equipamento na campanha"}
  also: "kreuzers, winnings, income, purse, reward, campaign equipment, keep equipment, krajcary, krajcary za wygraną, nagroda, sakiewka, ekwipunek w kampanii, recompensa, kreuzers por vitória, equipamento na campanha"
  text:
    en: "Equipment is bought once, before an Act's first scenario. It may be shared out anew for each scenario, and comes back even if it was used up or its bearer died. When the Act ends it is all lost. Each scenario won adds 2 kreuzers to the next Act's budget, and each one lost adds 1."
    pl: "Ekwipunek kupuje się raz, przed pierwszym scenariuszem Aktu. Przed każdym scenariuszem można go rozdzielić na nowo; wraca, nawet jeśli został zużyty albo jego posiadacz zginął. Po Akcie cały przepada. Każdy wygrany scenariusz dodaje 2 krajcary na następny Akt, a przegrany 1."
    pt: "O equipamento é comprado uma vez, antes do primeiro cenário do Ato. Pode ser redistribuído a cada cenário, e volta mesmo que tenha sido gasto ou que o portador tenha morrido. No fim do Ato, perde-se tudo. Cada cenário vencido soma 2 kreuzers ao orçamento do próximo Ato, e cada derrota, 1."
  ruling:
    en: "A draw gives each side 1 kreuzer. Only the last Act's winnings carry over, and change is lost."
    pl: "Remis daje obu stronom po 1 krajcarze. Przechodzą tylko zyski z ostatniego Aktu, a reszta przepada."
    pt: "Um empate dá 1 kreuzer a cada lado. Só os ganhos do último Ato passam adiante, e o troco se perde."

- id: pairing
  name: {en: "Pairings and byes", pl: "Kojarzenie par i wolny los", pt: "Emparelhamento e folgas"}
  also: "pairing, bye, Swiss, matchmaking, next opponent, odd number, odd players, challenge, parowanie, paringi, kojarzenie, dobieranie par, wolny los, pauza, system szwajcarski, nieparzysta liczba, wyzwanie, emparelhamento, emparceiramento, pareamento, confrontos, folga, suíço, número ímpar, desafio"
  text:
    en: "The book lets you change opponents between Acts, and does not say who meets whom."
    pl: "Księga pozwala zmieniać przeciwników między Aktami, ale nie mówi, kto gra z kim."
    pt: "O livro permite trocar de adversário entre os Atos, mas não diz quem enfrenta quem."
  ruling:
    en: "These are house rules. Accept a challenge, or let an organiser pair a round. That pairs neighbours in the standings, avoiding equal factions and repeat meetings. An odd player gets a bye: somebody low in the standings, among those with the fewest. It is worth 2 points, or 1 in the story, unless the campaign sets another value."
    pl: "To zasady domowe. Przyjmij wyzwanie albo poczekaj, aż organizator skojarzy pary. Spotykają się wtedy sąsiedzi z tabeli, w miarę możliwości z różnych frakcji i bez powtórek. Przy nieparzystej liczbie wolny los dostaje ktoś z dołu tabeli, spośród tych, którzy mieli ich najmniej. Daje on 2 punkty, a w kampanii fabularnej 1, chyba że ustalono inaczej."
    pt: "São regras da casa. Aceite um desafio ou deixe um organizador emparelhar a rodada. Vizinhos na classificação se enfrentam, evitando facções iguais e confrontos repetidos. Com número ímpar, folga alguém do fim da tabela, entre os que menos folgaram. A folga vale 2 pontos, ou 1 na campanha com história, salvo se a campanha definir outro valor."

- id: standings
  name: {en: "Standings and tie-breaks", pl: "Tabela i równe punkty", pt: "Classificação e critérios de desempate"}
  also: "standings, league table, ranking, leaderboard, tie, tiebreak, tie break, head-to-head, tabela, tabela ligowa, klasyfikacja, remis, remis w tabeli, classificação, classificação da liga, empate, desempate, confronto direto"
  text:
    en: "The book counts a campaign's points, and gives no tie-break."
    pl: "Księga liczy punkty kampanii, ale nie rozstrzyga remisów w tabeli."
    pt: "O livro conta os pontos da campanha, mas não dá critério de desempate."
  ruling:
    en: "These are house rules. In an open campaign, level players are ranked by their Acts against each other, then by fewer concessions and forfeits, then by the difference in victory points. In the story they share the place. Whoever left with Acts to play ranks last."
    pl: "To zasady domowe. W kampanii otwartej przy równych punktach decydują bezpośrednie spotkania, potem mniejsza liczba poddań i walkowerów, a potem różnica punktów zwycięstwa. W fabularnej miejsce jest wspólne. Kto odszedł przed rozegraniem swoich Aktów, spada na koniec."
    pt: "São regras da casa. Na campanha aberta, o desempate é por confronto direto, depois por menos desistências e W.O., depois pelo saldo de pontos de vitória. Na campanha com história, a posição é dividida. Quem saiu com Atos por jogar fica por último."

- id: conceding
  name: {en: "Conceding and leaving a campaign", pl: "Poddanie i odejście z kampanii", pt: "Desistência e saída da campanha"}
  also: "concede, forfeit, resign, surrender, give up, quit, drop out, no-show, leave the league, leave the campaign, poddanie, poddać, walkower, rezygnacja, zrezygnować, wycofać się z ligi, desistir, desistência, abandonar, render-se, WO, sair da liga"
  text:
    en: "The book has no rule for giving up."
    pl: "Księga nie ma zasad poddawania gry."
    pt: "O livro não tem regra para desistências."
  ruling:
    en: "These are house rules. A conceded game goes to your opponent, and its deaths and experience count as they stood. In the story it loses the Act too. A forfeited Act gives your opponent the points for a bye. Leaving forfeits the Act in hand, and ranks you last if you had Acts to play."
    pl: "To zasady domowe. Poddaną grę wygrywa przeciwnik, a dotychczasowe straty i doświadczenie się liczą. W kampanii fabularnej przegrywasz też Akt. Akt oddany walkowerem daje przeciwnikowi tyle punktów, co wolny los. Odchodząc, oddajesz bieżący Akt, a jeśli masz jeszcze Akty do rozegrania, spadasz na koniec tabeli."
    pt: "São regras da casa. Se você desiste de uma partida, o adversário vence, e as mortes e a experiência contam como estavam. Na campanha com história, você perde também o Ato. Um Ato por W.O. dá ao adversário os pontos de uma folga. Quem sai perde o Ato em curso e, se ainda tinha Atos por jogar, fica por último."

- id: rematch
  name: {en: "Rematch and decider", pl: "Rewanż i dogrywka", pt: "Revanche e desempate"}
  also: "rematch, decider, revenge, rewanż, dogrywka, revanche, desempate, negra"
  text:
    en: "An open Act begins with a battle. Its loser may demand a rematch, by an event card: I–IV any, V–VI Murder in the Tavern, VII–VIII Get the Kid, IX–X The Ambush, XI–XII Free Wilhelm, XIII–XIV The Escort, XV–XVI The Chase, XVII–XVIII Grave Robbers, XIX–XX The Diamond Ring, XXI–XXII The Burglary, XXIII–XXIV The Huckster. At one win each, both must agree to a decider."
    pl: "Akt kampanii otwartej zaczyna bitwa. Przegrany może zażądać rewanżu, według karty zdarzeń: I–IV dowolny, V–VI Morderstwo w tawernie, VII–VIII Dorwać małego, IX–X Zasadzka, XI–XII Uwolnić Wilhelma, XIII–XIV Eskorta, XV–XVI Pościg, XVII–XVIII Hieny cmentarne, XIX–XX Pierścień z diamentem, XXI–XXII Rabunek, XXIII–XXIV Przekupka. Przy stanie 1:1 na dogrywkę muszą zgodzić się obaj."
    pt: "Um Ato aberto começa com uma batalha. O perdedor pode exigir revanche, por uma carta de evento: I–IV qualquer um, V–VI Assassinato na taverna, VII–VIII Peguem o baixinho, IX–X A emboscada, XI–XII Libertem Wilhelm, XIII–XIV A escolta, XV–XVI A perseguição, XVII–XVIII Ladrões de túmulos, XIX–XX O anel de diamante, XXI–XXII O roubo, XXIII–XXIV A vendedora. Com uma vitória para cada, ambos precisam aceitar o desempate."
  ruling:
    en: "The battle's winner takes the Act if the rematch is declined or drawn. A drawn decider draws the Act."
    pl: "Zwycięzca bitwy wygrywa Akt, jeśli rewanżu nie ma lub kończy się remisem. Remis w dogrywce to remis w Akcie."
    pt: "Quem venceu a batalha leva o Ato se a revanche for recusada ou empatar. Um desempate empatado empata o Ato."

- id: experience
  name: {en: "Experience", pl: "Doświadczenie", pt: "Experiência"}
  also: "xp, exp, experience points, experience token, gain xp, spend xp, ZD, PD, pedeki, expy, punkty doświadczenia, znaczniki doświadczenia, pontos de experiência, ganhar xp"
  text:
    en: "In a campaign, a figure earns 1 experience for surviving a scenario, and 1 for each kill, unless the victim is cheaper than it by 3 or more. One may be spent on a test for +1, before the card is played, and comes back for the next scenario."
    pl: "W kampanii postać dostaje 1 znacznik doświadczenia (ZD) za przeżycie scenariusza i 1 za każdego zabitego, chyba że był tańszy od niej o 3 lub więcej. Jeden można wydać na +1 do testu, przed zagraniem karty; wraca na następny scenariusz."
    pt: "Numa campanha, a miniatura ganha 1 de experiência por sobreviver ao cenário e 1 por inimigo que matar, a menos que a vítima custe 3 ou mais a menos que ela. Pode-se gastar 1 num teste para ter +1, antes de jogar a carta; ele volta no cenário seguinte."
  ruling:
    en: "Everyone fielded and not killed survives, even if they fled. Killing a neutral counts."
    pl: "Przeżywa każdy wystawiony i niezabity, nawet jeśli uciekł. Zabicie postaci neutralnej się liczy."
    pt: "Sobrevive quem foi escalado e não morreu, mesmo que tenha fugido. Matar um neutro conta."

- id: fallen
  name: {en: "Wounds and deaths in a campaign", pl: "Rany i śmierć w kampanii", pt: "Ferimentos e mortes na campanha"}
  also: "wounds, wounded hero, injury, injured, healing, death, dead hero, hero dies, hero died, hero killed, fallen hero, commoner dies, permadeath, rany, ranny, ranny bohater, leczenie, śmierć, śmierć bohatera, zabity bohater, poległy, bohater ginie, bohater zginął, ferido, herói ferido, ferimentos, cura, morte, herói morto, herói morre"
  text:
    en: "Survivors heal fully between scenarios. A hero never dies for good: one who was killed may play the Act's next scenario, starting with 4 wounds and 1 extra experience, and is whole again for the next Act. A commoner dies for good, with all its experience, and a new recruit may take its place."
    pl: "Kto przeżył, w pełni leczy się między scenariuszami. Bohater nigdy nie ginie na zawsze: zabity może zagrać w następnym scenariuszu Aktu, zaczynając z 4 obrażeniami i dodatkowym ZD, a przed kolejnym Aktem zdrowieje. Postać pospolita ginie bezpowrotnie wraz z doświadczeniem; może ją zastąpić nowy rekrut."
    pt: "Os sobreviventes se curam por completo entre cenários. Um herói nunca morre de vez: se foi morto, pode jogar o cenário seguinte do Ato, começando com 4 ferimentos e 1 de experiência extra, e chega curado ao próximo Ato. Um plebeu morre de vez, com toda a sua experiência, e um novo recruta pode ocupar o lugar."
  ruling:
    en: "A fallen hero who sits a scenario out heals, without the extra experience."
    pl: "Poległy bohater, który opuści scenariusz, leczy się, ale bez dodatkowego ZD."
    pt: "Um herói caído que fica fora de um cenário se cura, sem a experiência extra."

- id: promotion
  name: {en: "Promotion", pl: "Awans", pt: "Promoção"}
  also: "promote, level up, upgrade, advancement, veteran, sergeant, officer, awansować, rozwój postaci, weteran, wachmistrz, sierżant, podoficer, promover, subir de nível, evoluir, veterano, sargento"
  text:
    en: "Between Acts, 3 experience, spent for good, make one of your faction's commoners, such as a Dragoon, a veteran or a sergeant. Each is promoted only once, and a band has at most two veterans and one sergeant. One whose new cost is on a gold coin survives death like a hero, but is still fielded as a commoner."
    pl: "Między Aktami można bezpowrotnie wydać 3 ZD, by frakcyjna postać pospolita, np. Dragon, została weteranem albo podoficerem. Każda awansuje tylko raz, a banda ma najwyżej dwóch weteranów i jednego podoficera. Postać z nowym kosztem w złotej monecie nie ginie na zawsze, jak bohater, ale wystawia się ją nadal jako pospolitą."
    pt: "Entre Atos, 3 de experiência, gastos de vez, tornam veterano ou sargento um plebeu da sua facção, como um Dragão. Cada um só é promovido uma vez, e o bando tem no máximo dois veteranos e um sargento. Quem passa a ter o custo em moeda de ouro não morre de vez, como um herói, mas ainda é escalado como plebeu."
  ruling:
    en: "A promoted commoner counts as the obligatory character that it was."
    pl: "Awansowana postać liczy się jako ta postać obowiązkowa, którą była."
    pt: "Um plebeu promovido conta como o personagem obrigatório que era."

- id: weapons
  name: {en: "Buying weapons", pl: "Kupowanie broni", pt: "Compra de armas"}
  also: "weapon, buy weapon, weapon prices, pistol, musket, carbine, dagger, sword, broń, kupić broń, ceny broni, pistolet, muszkiet, półmuszkiet, sztylet, szabla, arma, comprar arma, pistola, mosquete, carabina, adaga, espada"
  text:
    en: "After an Act, heroes able to use them may get weapons, for kreuzers: dagger or throwing knife 1, one-handed 2, pistol 3, two-handed or pole 4, carbine 5, musket 6. Tell your opponent."
    pl: "Po Akcie bohaterom można dokupić broń, którą umieją władać, za krajcary: sztylet lub nóż do rzucania 1, jednoręczna 2, pistolet 3, dwuręczna lub drzewcowa 4, półmuszkiet 5, muszkiet 6. Uprzedź przeciwnika."
    pt: "Após um Ato, heróis aptos podem receber armas, por kreuzers: adaga ou faca de arremesso 1, de uma mão 2, pistola 3, de duas mãos ou de haste 4, carabina 5, mosquete 6. Avise o adversário."

- id: house
  name: {en: "Book, house and owner values", pl: "Wartości z księgi, zastępcze i własne", pt: "Valores do livro, da casa e próprios"}
  also: "house value, house rule, asterisk, stand-in, pack, wartość zastępcza, zasada domowa, gwiazdka, valor da casa, regra da casa, asterisco"
  text:
    en: "A value comes from the rulebook, from us as a stand-in (house, marked on the card's page), or from a server that has entered its real cards. A check that fails only on a house value warns, and lets you go on, except on a board where the bot decides."
    pl: "Wartość pochodzi z instrukcji, od nas jako zastępcza (oznaczona w opisie karty) albo od serwera, który wpisał swoje prawdziwe karty. Sprawdzenie, które zawodzi tylko przez wartość zastępczą, ostrzega i pozwala grać dalej, chyba że na planszy rozstrzyga bot."
    pt: "Um valor vem do livro de regras, de nós como substituto (da casa, indicado na página da carta) ou de um servidor que informou suas cartas. Uma verificação que falha só por um valor da casa avisa e deixa seguir, exceto em um tabuleiro em que o bot decide."
