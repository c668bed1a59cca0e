scenarios:
  - name: A Union Pacific brings no show
    note: Ruling 1
    with: [wild-west-show, gold-rush]
    players: {ann: {role: sheriff, gold: 4}, bob: {}, cat: {}, dan: {}}
    shop: [union-pacific]
    shows: [gag]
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

  - name: Under Sacagaway a hand stays open while it is discarded into the Abandoned Mine
    with: [wild-west-show, fistful-of-cards]
    players: {ann: {role: sheriff, life: 1, hand: [stagecoach, beer]}, bob: {}, cat: {}, dan: {}}
    event: abandoned-mine
    shows: [sacagaway]
    deck: [duel, panic]
    steps:
      - ann plays stagecoach
      - ann ends turn
      - ann discards duel
      - expect: {cat: {sees: {ann: {hand: [beer, panic]}}}}

  - name: Gary Looter's claim comes before the Abandoned Mine's
    note: Ruling 17
    with: [wild-west-show, fistful-of-cards]
    players: {ann: {role: sheriff, life: 1, hand: [beer, duel]}, bob: {}, cat: {character: gary-looter}, dan: {}}
    event: abandoned-mine
    steps:
      - ann ends turn
      - ann discards duel
      - expect: {cat: {hand: [duel]}}

  - name: Of two players, the Sheriff turns an event though his rival skipped a turn
    note: Ruling 9
    with: [wild-west-show, high-noon]
    players: {ann: {role: sheriff}, bob: {}, cat: {alive: false}, dan: {alive: false}}
    show: lady-rose-of-texas
    events: [thirst]
    steps:
      - ann uses lady-rose-of-texas
      - ann ends turn
      - expect: {turn: ann, event: thirst}

  - name: Dorothy Rage can order a green card to be put down, but not used
    note: Ruling 5
    with: [wild-west-show, dodge-city]
    players: {ann: {role: sheriff}, bob: {hand: [knife], table: [pepperbox]}, cat: {}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann cannot choose pepperbox
      - ann chooses knife
      - bob plays knife
      - expect: {bob: {table: [knife, pepperbox]}}

  - name: Dorothy Rage's order draws Henry Block's shot on the forced player
    note: Ruling 5
    with: [wild-west-show, valley-of-shadows]
    players: {ann: {role: sheriff}, bob: {hand: [cat-balou]}, cat: {character: henry-block, hand: [beer]}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses cat-balou
      - ann chooses cat
      - bob plays cat-balou on cat
      - expect: {ann: {life: 5}, bob: {life: 3}, cat: {hand: []}}

  - name: Lee Van Kliff repeats an aimed BANG! without its Aim
    note: Ruling 20
    with: [wild-west-show, valley-of-shadows]
    players: {ann: {role: sheriff, character: lee-van-kliff, hand: [bang, aim, bang]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays aim
      - ann uses lee-van-kliff on dan
      - expect: {bob: {life: 2}, dan: {life: 3}}

  - name: Escape answers Lee Van Kliff's repeat
    note: Ruling 20
    with: [wild-west-show, valley-of-shadows]
    players:
      ann: {role: sheriff, character: lee-van-kliff, hand: [duel, bang]}
      bob: {}
      cat: {hand: [escape]}
      dan: {}
    steps:
      - ann plays duel on bob
      - ann uses lee-van-kliff on cat
      - cat plays escape
      - expect: {bob: {life: 3}, cat: {life: 4}}

  - name: Under Hangover Big Spencer plays a Missed! and Teren Kill makes no check
    note: E6
    with: [wild-west-show, high-noon]
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {character: big-spencer, hand: [missed]}
      cat: {character: teren-kill, life: 1}
      dan: {}
    event: hangover
    deck: [beer]
    steps:
      - ann plays gatling
      - bob plays missed
      - expect: {bob: {life: 9}, cat: {alive: false}}

  - name: As Teren Kill, Vera Custer checks for her life
    note: Ruling 21
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer, life: 1}
      bob: {character: teren-kill, hand: [bang]}
      cat: {}
      dan: {}
    phase: start
    deck: [duel, panic, beer, saloon]
    steps:
      - ann chooses bob
      - ann plays duel on bob
      - bob discards bang
      - expect: {ann: {life: 1, hand: [panic, saloon]}}

  - name: Youl Grinner is paid before Peyote too
    note: Ruling 22
    with: [wild-west-show, fistful-of-cards]
    players: {ann: {role: sheriff, character: youl-grinner}, bob: {hand: [duel]}, cat: {}, dan: {}}
    event: peyote
    phase: start
    deck: [beer/6H]
    steps:
      - ann chooses black
      - expect: {ann: {hand: [duel]}}

  - name: Teren Kill may be asked while another victim's cards still await the loot
    with: [wild-west-show, gold-rush]
    audit: true
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {life: 1, hand: [duel]}
      cat: {role: renegade, character: teren-kill, life: 1, gear: [horseshoe]}
      dan: {}
    deck: [beer/6H, missed/2S]
    steps:
      - ann plays gatling
      - cat chooses beer
      - expect: {bob: {alive: false, hand: []}, cat: {life: 1}}

  - name: Dorothy Rage can order a Big Fifty's BANG! past a Private Car
    with: [wild-west-show, armed-and-dangerous, great-train-robbery]
    players:
      ann: {role: sheriff}
      bob: {hand: [bang], table: [{card: big-fifty, cubes: 2}]}
      cat: {role: renegade, table: [private-car]}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann chooses cat
      - bob plays bang on cat
      - expect: {cat: {life: 3}, bob: {table: [{card: big-fifty, cubes: 1}]}}

  - name: Dorothy Rage can order a Big Fifty's BANG! past distance bonuses
    with: [wild-west-show, armed-and-dangerous, dodge-city, great-train-robbery]
    players:
      ann: {role: sheriff}
      bob: {hand: [bang], table: [{card: big-fifty, cubes: 2}, lumber-flatcar]}
      cat: {role: renegade}
      dan: {character: paul-regret, table: [mustang, hideout, observation-car]}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann chooses dan
      - bob plays bang on dan
      - expect: {dan: {life: 2}}

  - name: A forced Belle Star switches off the Rucksack
    with: [wild-west-show, dodge-city, gold-rush]
    players:
      ann: {role: sheriff}
      bob: {character: belle-star, hand: [bang]}
      cat: {role: renegade, life: 1, gold: 2, gear: [rucksack]}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann chooses cat
      - bob plays bang on cat
      - cat cannot use rucksack

  - name: A forced Belle Star switches off the Ghost Car
    with: [wild-west-show, dodge-city, great-train-robbery]
    players:
      ann: {role: sheriff}
      bob: {character: belle-star, hand: [bang]}
      cat: {role: renegade, life: 1, table: [ghost-car]}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann chooses cat
      - bob plays bang on cat
      - expect: {cat: {alive: false}}

  - name: A forced Sgt. Blaze spares a player from the locomotive
    with: [wild-west-show, great-train-robbery]
    players:
      ann: {role: sheriff}
      bob: {character: sgt-blaze, hand: [full-steam]}
      cat: {role: renegade}
      dan: {}
    stations: [frisco, yooma, catico, tombrock]
    locomotive: ironhorse
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses full-steam
      - bob plays full-steam
      - bob chooses 2
      - bob chooses bob
      - bob chooses bob
      - expect: {bob: {life: 5}}

  - name: A forced Molly Stark draws nothing for her Beer
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff}
      bob: {character: molly-stark, life: 1, hand: [duel, beer]}
      cat: {role: renegade, hand: [bang]}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses duel
      - ann chooses cat
      - bob plays duel on cat
      - cat discards bang
      - bob plays beer
      - expect: {bob: {hand: 0}}
