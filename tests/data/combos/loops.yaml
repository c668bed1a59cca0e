# Model-written cases. Each is a small pack, with the ids of the loop that it has; a sound one has none.
self-wounding pays for itself:
  loop: [bloodletter, field-medic]
  cards:
    bloodletter:
      type: blue
      copies: [2C]
      during: play_phase
      if: life of you > 1
      do: |
        damage you from nobody
        draw you by 2
    field-medic: {type: blue, copies: [3C], during: play_phase, cost: discard 1 from hand of you, do: heal you}
a wound that an official character turns into cards:
  loop: [leeches, bart-cassidy]
  cards:
    leeches:
      type: blue
      copies: [2C]
      during: play_phase
      if: life of you > 1
      do: |
        damage you from nobody
        heal you
free healing:
  loop: [hot-spring]
  told: at no cost, until his life is full. Each round gains 1 life.
  cards:
    hot-spring: {type: blue, copies: [2C], during: play_phase, if: life of you < max_life of you, do: heal you}
a shot that comes back:
  loop: [boomerang]
  cards:
    boomerang: {type: brown, copies: [2C], target: others where distance to it >= 2, do: shoot target, finish: take this}
a hit returns the card, without a limit on shots:
  loop: [reloader, bang, volcanic]
  told: It stops when the victim answers with Missed!
  cards:
    reloader:
      type: blue
      copies: [2C]
      after: shoot from you
      if: result and play.name is bang and play.card in discard
      do: take play.card
a trade in tokens that makes a profit:
  loop: [buyer, seller]
  told: +1 on the counter “Coins”
  counters: {coins: {per: player}}
  cards:
    buyer:
      type: blue
      copies: [2C]
      during: play_phase
      if: coins of you >= 1
      do: |
        coins of you -= 1
        draw you
  characters:
    seller: {life: 4, during: play_phase, cost: discard 1 from hand of you, do: coins of you += 2}
a card that gives a turn and returns:
  loop: [long-day]
  told: Each round gains another turn
  cards:
    long-day:
      type: brown
      copies: [2C]
      do: another_turn = true
      then: {after: start_turn you, once: true, do: take this}
a character who always goes again:
  loop: [sleepless]
  characters:
    sleepless: {life: 3, after: discard_phase you, optional: true, do: another_turn = true}
a turn that an official character draws again:
  loop: [encore, pedro-ramirez]
  told: as long as he can play off the cards
  cards:
    encore: {type: brown, copies: [2C], do: another_turn = true}
a loop inside one effect:
  loop: [bottomless]
  words: {more: More, enough: Enough}
  cards:
    bottomless: {type: brown, copies: [2C], do: "while (choose you from [more, enough]) is more do draw you"}
an answer without a limit:
  loop: [lucky-coin]
  cards:
    lucky-coin: {type: blue, copies: [2C], during: shoot you, do: if color of check is red then misses -= 1}
a card that returns when it pays:
  loop: [bad-penny, sid-ketchum]
  cards:
    bad-penny: {type: blue, copies: [2C, 3C], abilities: [{id: back, from: discard, after: discard this, do: take this by player}]}
stealing without end:
  loop: [sticky-fingers]
  characters:
    sticky-fingers: {life: 3, during: play_phase, target: others where any hand of it, do: take random of hand of target}
two triggers that answer each other:
  loop: [ping, pong]
  cards:
    ping: {type: blue, copies: [2C], after: draw you, answers_itself: true, do: discard random of hand of you}
    pong: {type: blue, copies: [3C], after: discard by you, answers_itself: true, do: draw you}
a rule that keeps a card:
  loop: [thrift, stagecoach]
  rules:
    thrift: {after: play as stagecoach, do: take card by actor}
four cards in a ring:
  loop: [north, east, south, west]
  cards:
    north: {type: brown, copies: [2C], do: take discard where it is east}
    east: {type: brown, copies: [3C], do: take discard where it is south}
    south: {type: brown, copies: [4C], do: take discard where it is west}
    west:
      type: brown
      copies: [5C]
      do: |
        take discard where it is north
        heal you
only with an empty hand:
  loop: [last-stand]
  characters:
    last-stand: {life: 3, during: play_phase, if: no hand of you, target: in_reach of you, do: shoot target}
an official character who is paid back only while he heals:
  cards:
    market: {type: blue, copies: [2C], after: heal you, do: draw you by 2}
a high limit:
  cards:
    well: {type: blue, copies: [2C], during: play_phase, limit: 8, cost: discard 1 from hand of you, do: draw you}
filling the hand:
  cards:
    ration: {type: blue, copies: [2C], during: play_phase, limit: 6, if: count of hand of you < 6, do: draw you}
a return that needs luck:
  cards:
    dice:
      type: brown
      copies: [2C]
      do: |
        draw you
        if color of check is red then take this
a round that gains nothing:
  characters:
    fidget: {life: 4, during: play_phase, target: table of you, hostile: false, do: take target}
one more turn, but not two:
  cards:
    dusk: {type: blue, copies: [2C], during: play_phase, if: not (another_turn or extra_turn), do: another_turn = true}
paying with life:
  cards:
    pact:
      type: blue
      copies: [2C]
      during: play_phase
      if: life of you > 1
      do: |
        damage you from nobody
        draw you
