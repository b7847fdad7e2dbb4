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
