with: [legends]
scenarios:
  - name: 3-15 to Yooma counts another's Barrel
    players: {ann: {role: sheriff, hand: [bang]}, bob: {table: [barrel]}, cat: {role: renegade}, dan: {}}
    feats: [3-15-to-yooma]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - ann uses 3-15-to-yooma
      - expect: {ann: {fame: 3}}
  - name: 3-15 to Yooma counts a Jail check that fails
    players: {ann: {role: sheriff}, bob: {table: [jail]}, cat: {role: renegade}, dan: {}}
    turn: bob
    phase: start
    deck: [missed]
    feats: [3-15-to-yooma]
    steps:
      - bob uses 3-15-to-yooma
      - expect: {bob: {fame: 3}, turn: cat}
  - name: A Quick Death
    players: {ann: {role: sheriff, hand: [bang]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [a-quick-death]
    steps:
      - ann plays bang on bob
      - ann uses a-quick-death
      - expect: {ann: {fame: 3}}
  - name: A Quick Death needs full life and a BANG! card
    players: {ann: {role: sheriff, hand: [bang, gatling]}, bob: {life: 3}, cat: {role: renegade}, dan: {}}
    feats: [a-quick-death]
    steps:
      - ann plays bang on bob
      - ann cannot use a-quick-death
      - ann plays gatling
      - ann cannot use a-quick-death
  - name: A Thousand Ways to Die
    players: {ann: {role: sheriff, hand: [missed/10C, bang/2C, beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [a-thousand-ways-to-die]
    steps:
      - ann uses a-thousand-ways-to-die
      - ann chooses missed
      - ann cannot choose beer
      - ann chooses bang
      - expect: {ann: {fame: 3, hand: 3}}
  - name: A Thousand Ways to Die needs the same suit
    players: {ann: {role: sheriff, hand: [missed/10C, beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [a-thousand-ways-to-die]
    steps:
      - ann cannot use a-thousand-ways-to-die
  - name: Suzy completes Borderlands before she draws
    note: Ruling 10
    players:
      ann: {role: sheriff, character: suzy-lafayette, hand: [bang, beer]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [panic]
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - expect: {ann: {fame: 3, hand: [panic]}, discard: 2}
  - name: Bottleneck at the crossroads heals nobody
    players: {ann: {role: sheriff, life: 2, hand: [beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [bottleneck]
    steps:
      - ann uses bottleneck
      - ann discards beer
      - expect: {ann: {fame: 3, life: 2}}
  - name: Bottleneck counts a Cat Balou on a Beer, but not a Beer played
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [beer, cat-balou]}, bob: {hand: [beer]}, cat: {role: renegade}, dan: {}}
    feats: [bottleneck]
    steps:
      - ann plays beer
      - ann cannot use bottleneck
      - ann plays cat-balou on bob
      - ann uses bottleneck
      - expect: {ann: {fame: 3}}
  - name: Fifty Guns by replacing a weapon
    note: Ruling 6
    players: {ann: {role: sheriff, hand: [remington], table: [schofield]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [fifty-guns]
    steps:
      - ann plays remington
      - ann uses fifty-guns
      - expect: {ann: {fame: 3}}
  - name: Fifty Guns by taking a weapon in play
    players: {ann: {role: sheriff, hand: [panic]}, bob: {table: [schofield]}, cat: {role: renegade}, dan: {}}
    feats: [fifty-guns]
    steps:
      - ann plays panic on bob
      - ann chooses schofield
      - ann uses fifty-guns
      - expect: {ann: {fame: 3}}
  - name: Fifty Guns by showing a weapon taken from a hand
    players: {ann: {role: sheriff, hand: [panic]}, bob: {hand: [schofield]}, cat: {role: renegade}, dan: {}}
    feats: [fifty-guns]
    steps:
      - ann plays panic on bob
      - ann chooses hand
      - ann chooses schofield
      - expect: {ann: {fame: 3}}
  - name: Fifty Guns asks about any card taken from a hand
    players: {ann: {role: sheriff, hand: [panic]}, bob: {hand: [beer]}, cat: {role: renegade}, dan: {}}
    feats: [fifty-guns]
    steps:
      - ann plays panic on bob
      - ann chooses hand
      - ann passes
      - expect: {ann: {fame: 5, hand: [beer]}}
  - name: Fifty Guns ignores a weapon drawn
    note: Ruling 6
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {}, cat: {role: renegade}, dan: {}}
    deck: [schofield]
    feats: [fifty-guns]
    steps:
      - ann plays stagecoach
      - ann cannot use fifty-guns
  - name: For a Few Cards More
    players: {ann: {role: sheriff, life: 2, hand: [bang, beer, missed]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [for-a-few-cards-more]
    steps:
      - ann ends turn
      - ann discards bang
      - ann uses for-a-few-cards-more
      - expect: {ann: {fame: 3}}
  - name: For a Few Cards More needs an excess card
    players: {ann: {role: sheriff, life: 2, hand: [bang, beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [for-a-few-cards-more]
    steps:
      - ann ends turn
      - ann cannot use for-a-few-cards-more
  - name: For a Few Cards More in the Abandoned Mine
    with: [legends, fistful-of-cards]
    players: {ann: {role: sheriff, life: 2, hand: [bang, beer, missed]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [for-a-few-cards-more]
    event: [abandoned-mine]
    steps:
      - ann ends turn
      - ann discards bang
      - ann uses for-a-few-cards-more
      - expect: {ann: {fame: 3}}
  - name: Good Company by playing and then discarding
    note: Ruling 7
    players: {ann: {role: sheriff, hand: [bang, bang, beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [good-company]
    steps:
      - ann plays bang on bob
      - ann uses good-company
      - ann cannot discard beer
      - ann discards bang
      - expect: {ann: {fame: 3}}
  - name: Good Company by discarding and then playing
    note: Ruling 7
    players: {ann: {role: sheriff, hand: [beer, beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [good-company]
    steps:
      - ann uses good-company
      - ann discards beer
      - expect: {ann: {fame: 5}}
      - ann plays beer
      - ann uses good-company
      - expect: {ann: {fame: 3}}
  - name: Good Company allows no card in between
    note: Ruling 7
    players: {ann: {role: sheriff, hand: [bang, bang, beer]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [good-company]
    steps:
      - ann plays bang on bob
      - ann plays beer
      - ann cannot use good-company
  - name: Calamity Janet pairs BANG! with Missed!
    note: Ruling 7
    players:
      ann: {role: sheriff, character: calamity-janet, hand: [bang, missed, beer]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company]
    steps:
      - ann plays bang on bob
      - ann uses good-company
      - ann cannot discard beer
      - ann discards missed
      - expect: {ann: {fame: 3}}
  - name: With a Hangover she does not
    with: [legends, high-noon]
    players:
      ann: {role: sheriff, character: calamity-janet, hand: [bang, missed]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company]
    event: [hangover]
    steps:
      - ann plays bang on bob
      - ann cannot use good-company
  - name: As a legend she pairs any two cards
    note: Ruling 7
    players:
      ann: {role: sheriff, character: legend-calamity-janet, hand: [beer, panic]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company]
    steps:
      - ann plays beer
      - ann uses good-company
      - ann discards panic
      - expect: {feat_discard: [good-company]}
  - name: Old West Gang needs two different victims
    players: {ann: {role: sheriff, hand: [bang, duel, duel]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [old-west-gang]
    steps:
      - ann plays bang on bob
      - ann plays duel on bob
      - ann cannot use old-west-gang
      - ann plays duel on cat
      - ann uses old-west-gang
      - expect: {ann: {fame: 3}}
  - name: Scrugs' Ballad
    players: {ann: {role: sheriff, hand: [duel]}, bob: {hand: [bang]}, cat: {role: renegade}, dan: {}}
    feats: [scrugs-ballad]
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann uses scrugs-ballad
      - expect: {ann: {fame: 3}}
  - name: A feat is for the turn player only
    players: {ann: {role: sheriff, hand: [duel]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [scrugs-ballad]
    steps:
      - ann plays duel on bob
      - bob cannot use scrugs-ballad
      - expect: {bob: {fame: 5, life: 3}}
  - name: The Chuck-a-Luck leaves the turn's BANG!
    players: {ann: {role: sheriff, hand: [bang, bang]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [the-chuck-a-luck]
    steps:
      - ann uses the-chuck-a-luck
      - ann discards bang
      - ann plays bang on bob
      - expect: {ann: {fame: 3}}
  - name: A BANG! given up in a Duel does not count
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [duel, bang]}, bob: {hand: [bang]}, cat: {role: renegade}, dan: {}}
    feats: [the-chuck-a-luck]
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann discards bang
      - ann cannot use the-chuck-a-luck
  - name: Nor does one over the hand limit
    note: Ruling 5
    players: {ann: {role: sheriff, life: 2, hand: [bang, beer, missed]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [the-chuck-a-luck]
    steps:
      - ann ends turn
      - ann discards bang
      - ann cannot use the-chuck-a-luck
  - name: The Last Hero at the crossroads
    note: Ruling 6
    players: {ann: {role: sheriff}, bob: {table: [mustang]}, cat: {role: renegade}, dan: {}}
    feats: [the-last-hero]
    steps:
      - ann uses the-last-hero on bob's mustang
      - expect: {ann: {fame: 3}, bob: {table: []}}
  - name: The Last Hero by Cat Balou
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [cat-balou]}, bob: {table: [mustang]}, cat: {role: renegade}, dan: {}}
    feats: [the-last-hero]
    steps:
      - ann plays cat-balou on bob
      - ann chooses mustang
      - ann uses the-last-hero
      - expect: {ann: {fame: 3}}
  - name: The Last Hero ignores a Jail that leaves by its check
    note: Ruling 6
    players: {ann: {role: sheriff}, bob: {table: [jail]}, cat: {role: renegade}, dan: {}}
    turn: bob
    phase: start
    deck: [beer]
    feats: [the-last-hero]
    steps:
      - bob cannot use heart-bail
      - bob passes
      - bob cannot use the-last-hero
      - expect: {bob: {fame: 5, table: []}}
  - name: The Man with No Name at the crossroads
    players: {ann: {role: sheriff}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [the-man-with-no-name]
    steps:
      - ann uses the-man-with-no-name
      - expect: {ann: {fame: 3, life: 4}}
  - name: The Man with No Name never takes the last life
    players: {ann: {role: sheriff, life: 1}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [the-man-with-no-name]
    steps:
      - ann cannot use the-man-with-no-name
  - name: The Man with No Name by a lost Duel
    note: Ruling 10
    players: {ann: {role: sheriff, hand: [duel]}, bob: {hand: [bang]}, cat: {role: renegade}, dan: {}}
    feats: [the-man-with-no-name]
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann uses the-man-with-no-name
      - expect: {ann: {fame: 3, life: 4}}
  - name: The Oregon Trail costs Jesse Jones his ability
    note: Ruling 8
    players: {ann: {role: sheriff, character: jesse-jones}, bob: {hand: [beer]}, cat: {role: renegade}, dan: {}}
    phase: start
    feats: [the-oregon-trail]
    steps:
      - ann uses the-oregon-trail
      - ann cannot use jesse-jones
      - expect: {ann: {fame: 3, hand: 1}}
  - name: On the Oregon Trail Kit Carlson keeps one of three
    note: Ruling 8
    players: {ann: {role: sheriff, character: kit-carlson}, bob: {}, cat: {role: renegade}, dan: {}}
    phase: start
    deck: [bang, beer, panic]
    feats: [the-oregon-trail]
    steps:
      - ann uses the-oregon-trail
      - ann chooses panic
      - expect: {ann: {hand: [panic]}, deck: [bang, beer]}
  - name: On the Oregon Trail Black Jack still has his second card
    note: Ruling 8
    players: {ann: {role: sheriff, character: black-jack}, bob: {}, cat: {role: renegade}, dan: {}}
    phase: start
    deck: [beer]
    feats: [the-oregon-trail]
    steps:
      - ann uses the-oregon-trail
      - expect: {ann: {hand: 2}}
  - name: The Oregon Trail costs legendary Black Jack nothing
    note: Ruling 8
    players: {ann: {role: sheriff, character: legend-black-jack}, bob: {}, cat: {role: renegade}, dan: {}}
    phase: start
    deck: [bang/AS, bang/AH]
    feats: [the-oregon-trail]
    steps:
      - ann uses the-oregon-trail
      - ann uses legend-black-jack
      - expect: {ann: {hand: 2}, feat_discard: [the-oregon-trail]}
  - name: Wilhelm Scream counts a Mustang and needs no hit
    note: Ruling 9
    players:
      ann: {role: sheriff, hand: [bang], table: [schofield]}
      bob: {hand: [missed], table: [mustang]}
      cat: {role: renegade}
      dan: {}
    feats: [wilhelm-scream]
    steps:
      - ann plays bang on bob
      - bob plays missed
      - ann uses wilhelm-scream
      - expect: {ann: {fame: 3}}
  - name: Wilhelm Scream ignores a neighbour
    players: {ann: {role: sheriff, hand: [bang]}, bob: {}, cat: {role: renegade}, dan: {}}
    feats: [wilhelm-scream]
    steps:
      - ann plays bang on bob
      - ann cannot use wilhelm-scream
  - name: Wounded Pride
    players:
      ann: {role: sheriff, hand: [bang, gatling]}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {hand: [missed]}
    feats: [wounded-pride]
    steps:
      - ann plays gatling
      - dan plays missed
      - ann cannot use wounded-pride
      - ann plays bang on bob
      - bob plays missed
      - ann uses wounded-pride
      - expect: {ann: {fame: 3}}
  - name: Vera Custer pairs cards as the Calamity Janet whom she copies
    note: Ruling 7
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer, hand: [bang, missed]}
      bob: {character: calamity-janet}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [beer, duel]
    feats: [good-company]
    steps:
      - ann chooses bob
      - ann plays bang on bob
      - ann uses good-company
      - ann discards missed
      - expect: {ann: {fame: 3}}
  - name: Legendary Rose Doolan may waive her sight for Wilhelm Scream
    note: Ruling 17
    players:
      ann: {role: sheriff, character: legend-rose-doolan, hand: [bang], table: [schofield]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [wilhelm-scream]
    feat_deck: [bottleneck]
    steps:
      - ann uses legend-rose-doolan.waive
      - ann plays bang on cat
      - ann uses wilhelm-scream
      - expect: {feats: [bottleneck]}
