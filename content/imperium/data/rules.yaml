# What /rules shows: summaries in our own words, each with what we ruled where the book is silent.

- id: imperium-turn
  name: {en: "A turn", pl: "Tura", pt: "Um turno"}
  also: "turn order, turn sequence, phases, hand, hand size, draw cards, buy, buy cards, market, coins, money, summon, deck, starting deck, tury, fazy tury, kolejność, ręka, dobieranie kart, dobrać karty, zakup, kupowanie, rynek, monety, pieniądze, wystawianie, talia, fases do turno, mão, comprar cartas, compra, mercado, moedas, dinheiro, convocar, baralho"
  text:
    en: "Draw five cards from your whole deck. You may buy one card, summon one troop and play one effect. Your troops then attack, and the hand and your purchases go back into the deck. You begin with five Bottle Caps. A Bottle Cap is worth 1, a Nickel 2 and a Dollar 3."
    pl: "Dociągnij pięć kart z całej talii. Możesz kupić jedną kartę, wystawić jeden oddział i zagrać jeden efekt. Potem oddziały atakują, a ręka i zakupy wracają do talii. Zaczynasz z pięcioma Kapslami. Kapsel jest wart 1, Nickel 2, a Dolar 3."
    pt: "Retire cinco cartas do deck inteiro. Você pode comprar uma carta, convocar uma tropa e jogar um efeito. Depois as tropas atacam, e a mão e as compras voltam ao deck. Você começa com cinco Tampinhas. Tampinha vale 1; Nickel, 2; Dollar, 3."
  ruling:
    en: "The three come in any order, and only buying costs money. A bought card cannot be used that turn, unless the lobby allows it."
    pl: "Kolejność jest dowolna, a pieniądze kosztuje tylko zakup. Kupionej karty nie można użyć w tej turze, chyba że ustalono inaczej."
    pt: "A ordem é livre, e só a compra custa dinheiro. Uma carta comprada não pode ser usada no mesmo turno, a menos que a sala permita."

- id: imperium-attack
  name: {en: "Attacking and rows", pl: "Atak i rzędy", pt: "Ataque e linhas"}
  also: "attack, damage, front row, back row, blocking, field, atak, obrażenia, przedni rząd, tylny rząd, blokowanie, ataque, atacar, dano, linha da frente, linha de trás, bloquear, campo"
  text:
    en: "At the end of your turn your troops hit an opponent's life; they never fight each other. A troop in the back row does not attack while another stands in front of it."
    pl: "Na koniec twojej tury oddziały biją w punkty życia przeciwnika; nigdy nie walczą ze sobą. Oddział w tylnym rzędzie nie atakuje, gdy inny stoi przed nim."
    pt: "No fim do seu turno, suas tropas atingem a vida de um oponente; elas nunca lutam entre si. Uma tropa na linha de trás não ataca enquanto houver outra à sua frente."
  ruling:
    en: "All the damage goes to one opponent. An enemy spy blocks too. The field has four columns (house)."
    pl: "Całe obrażenia dostaje jeden przeciwnik. Wrogi szpieg też blokuje. Pole ma cztery kolumny (wartość zastępcza)."
    pt: "Todo o dano vai para um só oponente. Um espião inimigo também bloqueia. O campo tem quatro colunas (valor da casa)."

- id: classes
  name: {en: "Land, sea and air troops", pl: "Oddziały lądowe, morskie i powietrzne", pt: "Tropas terrestres, marítimas e aéreas"}
  also: "class, air, sea, land, plane, aircraft, ship, navy, summoning sickness, attack right away, klasa, samolot, lotnictwo, okręt, statek, statki, morskie, lądowe, powietrzne, classe, avião, aviões, navio, aérea, marítima, terrestre"
  text:
    en: "Air troops go in the front row and attack at once. Sea troops go in the back row, and land troops in either; both wait a turn before attacking."
    pl: "Oddziały powietrzne stają w przednim rzędzie i atakują od razu. Morskie stają w tylnym, a lądowe w dowolnym; jedne i drugie czekają z atakiem turę."
    pt: "Tropas aéreas vão na linha da frente e atacam de imediato. As marítimas vão na de trás, e as terrestres, em qualquer uma; ambas esperam um turno para atacar."

- id: colossus
  name: {en: "Colossus", pl: "Kolos", pt: "Colosso"}
  also: "keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "The troop fills both rows of one column."
    pl: "Oddział zajmuje oba rzędy jednej kolumny."
    pt: "Uma coluna inteira, frente e trás, fica só para ela."
  ruling:
    en: "It needs an empty column, overrides its class's row, and does not block itself."
    pl: "Wymaga pustej kolumny, nie zważa na rząd swojej klasy i nie blokuje sam siebie."
    pt: "Precisa de uma coluna vazia, ignora a linha da sua classe e não bloqueia a si mesma."

- id: reinforce
  name: {en: "Reinforce", pl: "Posiłki", pt: "Reforço"}
  also: "reinforcements, keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "Summoning this troop lets you summon another from your hand with it."
    pl: "Wystawiając ten oddział, możesz wystawić z nim drugi z ręki."
    pt: "Ela pode trazer consigo uma segunda tropa da sua mão."
  ruling:
    en: "It is optional, costs no summon, needs a legal square, and can chain."
    pl: "Jest dobrowolne, nie zużywa wystawienia, wymaga dozwolonego pola i może tworzyć łańcuch."
    pt: "É opcional, não gasta convocação, exige um espaço válido e pode encadear."

- id: group
  name: {en: "Group", pl: "Grupowanie", pt: "Agrupar"}
  also: "stack, stack troops, stos, łączenie oddziałów, grupa, empilhar, empilhar tropas, agrupamento, keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "The troop may be put on one of its own kind, adding their attack. An effect then hits the whole stack."
    pl: "Oddział można położyć na takim samym, sumując ich atak. Efekt działa wtedy na cały stos."
    pt: "A tropa pode ser posta sobre outra do mesmo tipo, somando o ataque. Um efeito então atinge a pilha inteira."
  ruling:
    en: "A newcomer adds its attack once it could have attacked alone."
    pl: "Nowy oddział dodaje atak dopiero wtedy, gdy mógłby zaatakować sam."
    pt: "A recém-chegada soma o ataque quando já poderia atacar sozinha."

- id: armoured
  name: {en: "Armoured", pl: "Opancerzony", pt: "Blindado"}
  also: "armour, armor, armored, shield, pancerz, tarcza, osłona, blindagem, escudo, armadura, keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "The troop shrugs off the next harmful effect, and then loses its shield."
    pl: "Oddział ignoruje następny szkodliwy efekt, a potem traci osłonę."
    pt: "A tropa ignora o próximo efeito negativo e então perde a blindagem."
  ruling:
    en: "It absorbs Strike, destruction, a trap, Silenced or Stunned, and does not stack."
    pl: "Pochłania ostrzał, zniszczenie, pułapkę, uciszenie lub ogłuszenie i się nie kumuluje."
    pt: "Absorve Alvejar, destruição, armadilha, Silenciado ou Atordoado, e não acumula."

- id: strike
  name: {en: "Strike", pl: "Ostrzał", pt: "Alvejar"}
  also: "remove troop, destroy troop, zniszczyć oddział, destruir tropa, keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "Summoning this troop removes as many enemy troops as its number says."
    pl: "Wystawienie tego oddziału usuwa tyle wrogich oddziałów, ile wskazuje liczba."
    pt: "Convocar esta tropa remove tantas tropas inimigas quanto indica o número."
  ruling:
    en: "It is compulsory, hits any opponent's field, removes a whole stack, and skips your own spies."
    pl: "Jest obowiązkowy, sięga pola dowolnego przeciwnika, usuwa cały stos i omija twoich szpiegów."
    pt: "É obrigatório, atinge o campo de qualquer oponente, remove uma pilha inteira e poupa seus espiões."

- id: agile
  name: {en: "Agile", pl: "Zwinny", pt: "Ágil"}
  also: "zwinność, agilidade, keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "The troop returns to your deck at the end of the turn."
    pl: "Na koniec tury oddział wraca do twojej talii."
    pt: "A tropa volta ao seu deck no fim do turno."
  ruling:
    en: "That comes after the attack, whether or not it attacked."
    pl: "Dzieje się to po ataku, także gdy nie atakował."
    pt: "Isso ocorre depois do ataque, tenha ela atacado ou não."

- id: infiltrator
  name: {en: "Infiltrator", pl: "Infiltracja", pt: "Infiltrado"}
  also: "infiltrate, infiltration, spy, spies, szpieg, szpiedzy, infiltração, espião, espiões, keyword, słowo kluczowe, palavra-chave, tag"
  text:
    en: "The troop goes on an enemy's field, and takes up a square there."
    pl: "Oddział trafia na pole przeciwnika i zajmuje tam miejsce."
    pt: "A tropa vai para o campo inimigo e ocupa um espaço lá."
  ruling:
    en: "It never attacks, and stays your card. Its host removes it only with an effect that names spies."
    pl: "Nigdy nie atakuje i pozostaje twoją kartą. Gospodarz usunie go tylko efektem, który wymienia szpiegów."
    pt: "Nunca ataca e continua sendo sua carta. O anfitrião só a remove com um efeito que cite espiões."

- id: seals
  name: {en: "Seals", pl: "Pieczęcie", pt: "Selos"}
  also: "yellow seal, red seal, green seal, blue seal, effect, effect card, extra buy, żółta pieczęć, czerwona pieczęć, zielona pieczęć, niebieska pieczęć, efekt, selo amarelo, selo vermelho, selo verde, selo azul, efeito"
  text:
    en: "An effect's seals act as it is played, for that turn. Yellow gives money, red more buys, green more summons, and blue more effects."
    pl: "Pieczęcie efektu działają w chwili zagrania, do końca tury. Żółta daje pieniądze, czerwona zakupy, zielona wystawienia, a niebieska efekty."
    pt: "Os selos de um efeito agem ao jogá-lo, naquele turno. O amarelo dá dinheiro; o vermelho, compras; o verde, convocações; e o azul, efeitos."

- id: tokens
  name: {en: "Stunned and Silenced", pl: "Ogłuszenie i uciszenie", pt: "Atordoado e Silenciado"}
  also: "stun, stunned, silence, tokens, ogłuszenie, ogłuszony, uciszenie, uciszony, żetony, atordoado, silenciado, fichas"
  text:
    en: "The book lists these tokens without saying what they do."
    pl: "Instrukcja wymienia te żetony, ale nie podaje ich działania."
    pt: "O livro lista esses tokens sem dizer o que fazem."
  ruling:
    en: "Stunned skips its owner's next attack. Silenced turns off Agile and Group, and bars a new shield, until its owner's next turn ends. Both are house."
    pl: "Ogłuszony oddział opuszcza następny atak właściciela. Uciszony do końca jego następnej tury traci słowa kluczowe Zwinny i Grupowanie oraz nie dostaje osłony. Obie zasady są zastępcze."
    pt: "Atordoado perde o próximo ataque do dono. Silenciado desliga Ágil e Agrupar e impede nova blindagem até o fim do próximo turno do dono. Ambos são regra da casa."

- id: piles
  name: {en: "The discard pile and the graveyard", pl: "Stos odrzuconych i cmentarz", pt: "Pilha de descarte e cemitério"}
  also: "discard, graveyard, destroyed, rescue, trap, odrzucone, cmentarz, zniszczony, pułapka, descarte, cemitério, destruída, resgate, armadilha"
  text:
    en: "A discarded card rejoins your deck at the start of your next turn. One in the graveyard, such as a destroyed troop, stays there unless an effect rescues it."
    pl: "Odrzucona karta wraca do talii na początku twojej następnej tury. Karta na cmentarzu, np. zniszczony oddział, zostaje tam, chyba że uratuje ją efekt."
    pt: "Uma carta descartada volta ao deck no início do seu próximo turno. Uma no cemitério, como uma tropa destruída, fica lá, a menos que um efeito a resgate."
  ruling:
    en: "A trap (house) takes no square, and fires once, on an opponent's next matching summon."
    pl: "Pułapka (zasada zastępcza) nie zajmuje pola i działa raz, przy następnym pasującym wystawieniu przeciwnika."
    pt: "Uma armadilha (regra da casa) não ocupa espaço e dispara uma vez, na próxima convocação correspondente de um oponente."

- id: modes
  name: {en: "Modes, life and winning", pl: "Tryby, życie i zwycięstwo", pt: "Modos, vida e vitória"}
  also: "life, life points, starting life, hp, health, how to win, who wins, game end, duel, co-op, coop, 2v2, teams, allies, free-for-all, ffa, round limit, number of players, życie, punkty życia, jak wygrać, kto wygrywa, koniec gry, kończy się gra, pojedynek, sojusznik, każdy na każdego, limit rund, liczba graczy, vida, pontos de vida, vida inicial, como vencer, como ganhar, fim do jogo, jogo termina, jogo acaba, duelo, cooperativo, dupla, aliado, mata-mata, número de jogadores"
  text:
    en: "Bring every opponent to 0 life. A duel has 30 life each. A free-for-all for up to six, or co-op in drawn pairs, has 20. Allies attack and suffer separately, and a survivor wins for the pair."
    pl: "Sprowadź życie wszystkich przeciwników do 0. W pojedynku każdy ma 30. W grze każdy na każdego, do sześciu osób, i w losowanych parach ma 20. Sojusznicy atakują i obrywają osobno, a ocalały wygrywa za parę."
    pt: "Zere a vida de todos os oponentes. No duelo, cada um tem 30. No mata-mata, para até seis, e no cooperativo, em duplas sorteadas, 20. Aliados atacam e sofrem dano separadamente, e quem sobrevive vence pela dupla."
  ruling:
    en: "Allies are never targets. With two players, the second starts with 3 more life (house; the lobby can turn it off). After 60 rounds (house) the most life wins."
    pl: "Sojusznik nigdy nie jest celem. Przy dwóch graczach drugi ma o 3 życia więcej (wartość zastępcza; można to wyłączyć). Po 60 rundach (wartość zastępcza) wygrywa ten, kto ma najwięcej życia."
    pt: "Aliados nunca são alvo. Com dois jogadores, o segundo começa com 3 de vida a mais (valor da casa; a sala pode desligar). Após 60 rodadas (valor da casa), vence quem tiver mais vida."
