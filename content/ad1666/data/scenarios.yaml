# The files in `scenarios/`, in the book's order. An id is the scenario's Polish title in ASCII.

scenarios:
  - morderstwo-w-tawernie
  - dorwac-malego
  - pierscien-z-diamentem
  - przekupka
  - zasadzka
  - uwolnic-wilhelma
  - rabunek
  - eskorta
  - poscig
  - hieny-cmentarne
  - atak-o-swicie
  - rzez-w-lesie
  - krew-na-ulicach
  - krwawe-przyjecie

archenemy_scenarios:
  - eskorta-posla
  - wielka-ucieczka
  - kontrakt-alchemika
  - porwanie

# The story campaign's changes. Each file says only how it differs from the one that it extends.
story_scenarios:
  - poscig-z-pierscieniem
  - poscig-ze-zlodziejem
  - zasadzka-ze-zlodziejem
  - przekupka-w-strachu
  - glowka-pazuzu

# The files in `maps/`, for play by post.
boards: [tavern, slums, cave, market, streets, gardens, gallows, headquarters]
