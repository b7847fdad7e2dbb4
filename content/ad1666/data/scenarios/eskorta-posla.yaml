id: eskorta-posla
name: {en: The Envoy's Escort, pl: Eskorta posła, pt: A escolta do emissário}
book: [clock, complications]
largest_team: 3
reserved: [burgher]
joins: {blue: [burgher]}
exempt: burgher
clock: {turns: 8}
deployment: {first: blue}
initiative: blue
parts: {burgher: {marker: never, ways: [doors, edge]}}
goal: {rule: escort, subject: burgher, breaks_ties: false}
# With a test, `outcome` is what failing it brings.
complications:
  - cards: [1, 4]
    name: {en: A Thug!, pl: Zbir!, pt: Um Bandido!}
    outcome: thug
  - cards: [5, 10]
    name: {en: Slippery gravel, pl: Śliski żwir, pt: Cascalho escorregadio}
    test: {traits: [agility], difficulty: 5}
    outcome: knocked_down
  - cards: [11, 14]
    name: {en: "This way, I think", pl: To chyba tędy, pt: Acho que é por aqui}
    test: {traits: [intelligence], difficulty: 5}
    outcome: wander
  - cards: [15, 16]
    name: {en: Drizzle, pl: Mżawka, pt: Garoa}
    outcome: drizzle
  - cards: [17, 20]
    name: {en: Distant shouts, pl: Jakieś krzyki, pt: Gritos ao longe}
    test: {traits: [senses], difficulty: 5}
    outcome: partial_action
  - cards: [21, 24]
    name: {en: Only rats, pl: To tylko szczury, pt: São só ratos}
    outcome: nothing
briefing:
  story:
    en: The Team must get a councillor to the palace alive. The Archenemy has the gardens.
    pl: Drużyna musi doprowadzić rajcę żywego do pałacu. Ogrody należą do Arcywroga.
    pt: A Equipe precisa levar um vereador vivo ao palácio. Os jardins são do Arqui-inimigo.
  checklist:
    - en: Use the palace gardens. The Burgher goes on his square.
      pl: Użyjcie ogrodów pałacowych. Mieszczanin staje na swoim polu.
      pt: Usem os jardins do palácio. O Burguês fica na casa dele.
    - en: The Team places one figure, then the Archenemy one, and so on in turn.
      pl: Drużyna wystawia jedną postać, potem jedną Arcywróg, i tak na zmianę.
      pt: A Equipe coloca uma miniatura, depois o Arqui-inimigo outra, e assim por diante.
  goals:
    red:
      en: Keep the Burgher from the palace doors until the end (5 VP).
      pl: Do końca gry nie dopuść Mieszczanina do drzwi pałacu (5 PZ).
      pt: Mantenha o Burguês longe das portas do palácio até o fim (5 PV).
    blue:
      en: Get the Burgher through the palace doors (5 VP). The leader of the turn controls him.
      pl: Przeprowadźcie Mieszczanina przez drzwi pałacu (5 PZ). Kieruje nim aktualny przywódca.
      pt: Façam o Burguês passar pelas portas do palácio (5 PV). Quem o controla é o líder do turno.
  tie:
    en: Equal points are a draw.
    pl: Równa liczba punktów to remis.
    pt: Com pontos iguais, é empate.
  hints:
    leave:
      en: The palace doors cost the Burgher 1 movement point, and are a wall to everybody else. He never flees.
      pl: Drzwi pałacu kosztują Mieszczanina 1 PR, a dla innych są ścianą. Mieszczanin nigdy nie ucieka.
      pt: As portas do palácio custam 1 ponto de movimento ao Burguês e são parede para os outros. Ele nunca foge.
