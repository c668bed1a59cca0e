scenarios:
  - name: A Union Pacific brings no show
    note: Ruling 1
    with: [wild-west-show, gold-rush]
    players: {ann: {role: sheriff, gold: 4}, bob: {}, cat: {}, dan: {}}
    shop: [union-pacific]
    steps:
      - ann uses buy on union-pacific
      - expect: {ann: {hand: 4}, show: []}

  - name: John Pain takes the cards of a Rhum up to six
    note: Ruling 19
    with: [wild-west-show, gold-rush]
    players:
      ann: {role: sheriff, gold: 3}
      bob: {character: john-pain, hand: [bang, bang, bang, bang]}
      cat: {}
      dan: {}
    shop: [rhum]
    deck: [beer, duel, panic, saloon]
    steps:
      - ann uses buy on rhum
      - expect: {bob: {hand: [bang, bang, bang, bang, beer, duel]}}

  - name: Big Spencer cannot play a Backfire, which counts as a Missed!
    with: [wild-west-show, valley-of-shadows]
    players: {ann: {role: sheriff, hand: [bang]}, bob: {character: big-spencer, hand: [backfire]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - bob cannot play backfire
      - expect: {bob: {life: 8}}
