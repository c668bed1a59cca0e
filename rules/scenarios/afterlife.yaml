with: [probes.yaml]
scenarios:
  - name: A player stays on once, with no life and no hand limit
    players:
      ann: {role: sheriff, hand: [seance, census]}
      bob: {}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays seance on dan
      - expect: {answer: 10, rounds: 100, dan: {alive: true, life: 0, hand_limit: 0}}
      - ann plays census
      - expect: {answer: 11}

  - name: Life that is given to the lifeless is lost
    players:
      ann: {role: sheriff, hand: [seance, elixir]}
      bob: {}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays seance on dan
      - ann plays elixir on dan
      - expect: {dan: {alive: true, life: 0}}

  - name: Only he whom nothing sustains fades out, and loses his cards
    players:
      ann: {role: sheriff, hand: [seance, exorcism, census]}
      bob: {kept: true, hand: [beer]}
      cat: {role: renegade}
      dan: {kept: true}
      eve: {}
    lifeless: [dan]
    steps:
      - ann plays seance on bob
      - ann plays exorcism on bob
      - ann plays census
      - expect: {answer: 11, bob: {alive: false, hand: []}, dan: {alive: true}, ann: {hand: []}}

  - name: Nothing raises the hand limit of the lifeless
    players:
      ann: {role: sheriff, hand: [seance], table: [hoarder]}
      bob: {life: 2}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays seance on dan
      - expect: {bob: {hand_limit: 11}, dan: {hand_limit: 0}}

  - name: A player fades out before any ability answers the play
    players:
      ann: {role: sheriff, hand: [seance, exorcism], table: [lookout]}
      bob: {}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays seance on dan
      - expect: {answer: 4}
      - ann plays exorcism on dan
      - expect: {answer: 3}
