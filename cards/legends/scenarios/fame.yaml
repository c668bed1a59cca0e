with: [legends]
scenarios:
  - name: At 1 life the hand limit is 2
    players: {ann: {role: sheriff, life: 1}, bob: {life: 2}, cat: {role: renegade, life: 3}, dan: {}}
    steps:
      - expect: {ann: {hand_limit: 2}, bob: {hand_limit: 2}, cat: {hand_limit: 3}}
  - name: A heart from the hand opens the Jail with no check
    players: {ann: {role: sheriff}, bob: {hand: [beer, bang/2C], table: [jail]}, cat: {role: renegade}, dan: {}}
    turn: bob
    phase: start
    deck: [missed, missed]
    steps:
      - bob uses heart-bail
      - bob cannot discard bang
      - bob discards beer
      - expect: {turn: bob, bob: {table: [], hand: 3}, discard: [jail, beer]}
  - name: Without a heart he checks, and may boast in the lost turn
    players: {ann: {role: sheriff}, bob: {hand: [bang/2C], table: [jail]}, cat: {role: renegade}, dan: {}}
    turn: bob
    phase: start
    deck: [missed]
    feat_deck: [scrugs-ballad]
    steps:
      - bob cannot use heart-bail
      - bob uses boast
      - bob chooses scrugs-ballad
      - expect: {turn: cat, bob: {fame: 4, hand: 1}}
  - name: Performing puts two tokens on a feat, which stays
    players: {ann: {role: sheriff}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - expect: {ann: {fame: 3}, feats: [{card: borderlands, fame_tokens: [ann, ann]}]}
  - name: A feat that holds a token of yours is closed to you
    players: {ann: {role: sheriff, hand: [beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [{card: borderlands, fame_tokens: [ann]}, {card: bottleneck, fame_tokens: [bob]}]
    steps:
      - ann cannot use borderlands
      - ann uses bottleneck
      - expect: {ann: {fame: 3}}
  - name: One feat a turn, and no boast after it
    note: Ruling 1
    players: {ann: {role: sheriff, hand: [beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [borderlands, bottleneck]
    steps:
      - ann uses bottleneck
      - ann discards beer
      - ann cannot use borderlands
      - ann ends turn
      - ann cannot use boast
  - name: A boast turns up a feat and places one token
    players: {ann: {role: sheriff, fame: 4}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [{card: borderlands, fame_tokens: [ann]}]
    feat_deck: [bottleneck]
    steps:
      - ann ends turn
      - ann uses boast
      - ann cannot choose borderlands
      - ann chooses bottleneck
      - expect: {ann: {fame: 3}, feats: [borderlands, {card: bottleneck, fame_tokens: [ann]}]}
  - name: A fifth feat drives out one with the most tokens, which are lost
    players: {ann: {role: sheriff}, bob: {fame: 3}, cat: {role: renegade}, dan: {}}
    feats:
      - {card: borderlands, fame_tokens: [bob, bob]}
      - {card: bottleneck, fame_tokens: [cat, dan]}
      - {card: fifty-guns, fame_tokens: [cat]}
      - scrugs-ballad
    steps:
      - ann ends turn
      - ann uses boast
      - ann cannot choose fifty-guns
      - ann chooses borderlands
      - ann chooses fifty-guns
      - expect: {feats: 4, feat_discard: [borderlands], bob: {fame: 3}, ann: {fame: 4}}
  - name: The last token makes a legend, with at least 3 life
    note: Ruling 2
    players: {ann: {role: sheriff, character: bart-cassidy, life: 1, fame: 1}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - expect: {ann: {character: legend-bart-cassidy, fame: 0, life: 3, max_life: 5}}
      - expect: {feats: [{card: borderlands, fame_tokens: [ann]}]}
  - name: A boast can make a legend, who keeps a higher life
    note: Ruling 2
    players: {ann: {role: sheriff, character: el-gringo, fame: 1}, bob: {}, cat: {role: renegade}, dan: {}}
    steps:
      - ann ends turn
      - ann uses boast
      - expect: {ann: {character: legend-el-gringo, life: 4}}
  - name: The normal side answers the wound that makes the legend
    players: {ann: {role: sheriff, character: bart-cassidy, fame: 2}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [the-man-with-no-name]
    steps:
      - ann uses the-man-with-no-name
      - expect: {ann: {character: legend-bart-cassidy, hand: 1}}
  - name: A feat that is passed up cannot be declared later
    note: Ruling 3
    players: {ann: {role: sheriff, hand: [duel]}, bob: {hand: [bang]}, cat: {role: renegade}, dan: {}}
    feats: [scrugs-ballad]
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann passes
      - ann passes
      - ann cannot use scrugs-ballad
      - expect: {ann: {fame: 5, life: 4}}
  - name: A claim wounds a legend at any distance and replaces the feat
    note: Ruling 4
    players:
      ann: {role: sheriff, character: legend-bart-cassidy}
      bob: {}
      cat: {role: renegade, character: legend-jourdonnais, hand: [missed]}
      dan: {character: legend-kit-carlson, life: 1}
    feats: [{card: borderlands, fame_tokens: [ann]}]
    feat_deck: [bottleneck]
    steps:
      - ann uses borderlands
      - ann cannot choose bob
      - ann cannot choose dan
      - ann chooses cat
      - expect: {cat: {life: 3}, feats: [bottleneck], feat_discard: [borderlands]}
  - name: A claim needs no target, and a legend does not boast
    note: Ruling 4
    players:
      ann: {role: sheriff, character: legend-bart-cassidy}
      bob: {character: legend-slab-the-killer}
      cat: {role: renegade}
      dan: {}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - expect: {feat_discard: [borderlands]}
      - ann ends turn
      - bob ends turn
      - bob cannot use boast
  - name: El Gringo takes a card from the claimer, but not the feat
    note: Ruling 4; ruling 17
    players:
      ann: {role: sheriff, character: legend-bart-cassidy, hand: [beer, missed]}
      bob: {character: legend-el-gringo}
      cat: {role: renegade}
      dan: {}
    feats: [bottleneck]
    steps:
      - ann uses bottleneck
      - ann discards beer
      - ann chooses bob
      - expect: {bob: {life: 2, hand: [missed]}}
  - name: Slab's claim takes a last life, but a Beer still saves
    note: Ruling 4
    players:
      ann: {role: sheriff, character: legend-slab-the-killer}
      bob: {character: legend-kit-carlson, life: 1, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - ann chooses bob
      - bob plays beer
      - expect: {bob: {life: 1, hand: []}}
  - name: A character with no legendary side stays as he is
    note: Ruling 18
    with: [legends, dodge-city]
    players: {ann: {role: sheriff, character: pixie-pete, fame: 1, life: 1}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - expect: {ann: {character: pixie-pete, fame: 0, life: 1}}
  - name: Saved! cannot prevent a claim
    note: Ruling 4
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, character: legend-paul-regret}
      bob: {character: legend-willy-the-kid}
      cat: {role: renegade, hand: [saved]}
      dan: {}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - ann chooses bob
      - cat cannot play saved
      - expect: {bob: {life: 3}}
  - name: The feat deck is rebuilt from its discards
    players:
      ann: {role: sheriff, character: legend-bart-cassidy}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [borderlands]
    feat_discard:
      [3-15-to-yooma, a-quick-death, a-thousand-ways-to-die, bottleneck, fifty-guns, for-a-few-cards-more,
       good-company, old-west-gang, scrugs-ballad, the-chuck-a-luck, the-last-hero, the-man-with-no-name,
       the-oregon-trail, wilhelm-scream, wounded-pride]
    steps:
      - ann uses borderlands
      - expect: {feats: 1, feat_deck: 15, feat_discard: []}
