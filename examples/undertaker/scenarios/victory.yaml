with: [..]
scenarios:
  - name: The Undertaker wins alone at the fourth elimination
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1}
      cat: {role: undertaker}
      dan: {role: renegade}
      eve: {alive: false}
      fay: {alive: false}
      gus: {role: deputy, alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: [cat]}

  - name: Three eliminations are not enough
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1}
      cat: {role: undertaker}
      dan: {role: renegade}
      eve: {alive: false}
      fay: {role: deputy, alive: false}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false}, winners: []}

  - name: He does not win if he is the fourth
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {role: undertaker, life: 1}
      cat: {role: renegade}
      dan: {alive: false}
      eve: {alive: false}
      fay: {role: deputy, alive: false}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false}, winners: []}

  - name: He beats the Outlaws if the Sheriff is the fourth
    players:
      ann: {hand: [bang]}
      bob: {role: sheriff, life: 1}
      cat: {role: undertaker}
      dan: {alive: false}
      eve: {role: renegade, alive: false}
      fay: {role: deputy, alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: [cat]}

  - name: The Outlaws still win if the Sheriff falls earlier
    players:
      ann: {hand: [bang]}
      bob: {role: sheriff, life: 1}
      cat: {role: undertaker}
      dan: {}
      eve: {role: renegade}
    steps:
      - ann plays bang on bob
      - expect: {winners: [ann, dan]}

  - name: The law need not eliminate him
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1}
      cat: {role: undertaker}
      dan: {alive: false}
      eve: {role: renegade, alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: [ann]}

  - name: He wins before the Gatling that took the fourth reaches him
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {life: 1}
      cat: {role: undertaker, life: 1}
      dan: {role: renegade}
      eve: {alive: false}
      fay: {alive: false}
      gus: {role: deputy, alive: false}
    steps:
      - ann plays gatling
      - expect: {winners: [cat]}
