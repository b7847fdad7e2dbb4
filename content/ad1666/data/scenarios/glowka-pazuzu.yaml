id: glowka-pazuzu
extends: hieny-cmentarne
name: {en: The Head of Pazuzu, pl: Główka Pazuzu, pt: A cabeça de Pazuzu}
items: [{kind: head}]
scores_kills: false
has_winner: false
goal: {rule: relic, subject: head}
briefing:
  story:
    en: The finale is Grave Robbers, with a demon's bronze head in place of the map.
    pl: Finał to Hieny cmentarne, tyle że zamiast mapy szuka się brązowej główki demona.
    pt: O final é Ladrões de túmulos, com a cabeça de bronze de um demônio no lugar do mapa.
  goals:
    both:
      en: Carry the head off by a marked edge (3 campaign points), or hold it at the end (1). A wrong edge gives your opponent the 3.
      pl: Wynieś główkę oznaczoną krawędzią (3 punkty kampanii) albo miej ją na koniec (1). Zła krawędź daje te 3 punkty przeciwnikowi.
      pt: Leve a cabeça por uma borda marcada (3 pontos de campanha) ou tenha-a no fim (1). Uma borda errada dá os 3 ao adversário.
  tie:
    en: This scenario has no winner. The campaign's final count decides.
    pl: Ten scenariusz nie ma zwycięzcy. Rozstrzyga końcowe podliczenie kampanii.
    pt: Este cenário não tem vencedor. A contagem final da campanha decide.
  hints:
    search:
      en: Digging is a full action on a marker, standing, not stunned and out of melee. The lawful and those with Faith will not do it. The band's Contacts and Divination may be subtracted.
      pl: Kopanie to akcja pełna na znaczniku; postać musi stać, nie być ogłuszona ani w zwarciu. Praworządni i mający Wiarę tego nie zrobią. Można odjąć Znajomości i Wróżby bandy.
      pt: Cavar é uma ação completa sobre um marcador, de pé, sem atordoamento e fora do corpo a corpo. Os leais e os que têm Fé não fazem isso. Os Contatos e a Adivinhação do bando podem ser subtraídos.
    find:
      en: In the right grave, a figure of either band that could dig finds the head with a partial action and a Senses test of difficulty 7.
      pl: We właściwym grobie główkę może znaleźć postać z dowolnej bandy, której wolno kopać. To akcja częściowa i test Zmysłów o PT 7.
      pt: No túmulo certo, uma miniatura de qualquer bando que possa cavar acha a cabeça com uma ação parcial e um teste de Sentidos de dificuldade 7.
    leave:
      en: Carrying the head off by an unmarked edge gives your opponent the 3 campaign points.
      pl: Wyniesienie główki nieoznaczoną krawędzią daje 3 punkty kampanii przeciwnikowi.
      pt: Levar a cabeça por uma borda não marcada dá os 3 pontos de campanha ao adversário.
  notes:
    - en: Each Act won gives an information token. Spend one while digging to draw a second card, and the lower counts.
      pl: Każdy wygrany Akt daje znacznik informacji. Odrzuć go przy kopaniu, by dociągnąć drugą kartę; liczy się niższa.
      pt: Cada Ato vencido dá um marcador de informação. Gaste um ao cavar para tirar uma segunda carta, e vale a menor.
