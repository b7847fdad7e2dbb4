id: poscig-z-pierscieniem
extends: poscig
items: [{kind: ring, face_down: true}]
parts: {bearer: {holds: ring}, vanguard: {}}
goal: {rule: chase, subject: ring}
briefing:
  notes:
    - en: In the story, a ring takes the papers' place.
      pl: W kampanii zamiast papierów jest pierścień.
      pt: Na história, um anel toma o lugar dos papéis.
