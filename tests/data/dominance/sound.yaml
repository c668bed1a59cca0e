# Model-written cards that come close to an official one, and are not strictly worse. The `flavor` says why.
pack: {id: sound}
cards:
  same-again: {type: brown, copies: [2C], flavor: It equals an official card., do: repeat 2 do draw you}
  plain-gun: {type: weapon, copies: [2C], reach: 2, flavor: It equals an official card.}
  sifted-mail:
    type: brown
    copies: [2C]
    flavor: It beats two plain draws.
    do: |
      draw you by 3
      discard (choose you from hand of you to discard)
  lucky-mail: {type: brown, copies: [2C], flavor: It beats two plain draws., do: draw you by (if life of you is 1 then 3 else 2)}
  free-shot: {type: brown, copies: [2C], flavor: It has no limit., target: others where distance to it is 1, do: shoot target}
  second-shot: {type: brown, copies: [2C], flavor: It has its own limit., limit: 1, target: in_reach of you, do: shoot target}
  side-volley: {type: brown, copies: [2C], flavor: It may spare friends., targets: others where distance to it <= 1, do: shoot target}
  shared-mail:
    type: brown
    copies: [2C]
    flavor: The target may be a friend.
    target: others
    do: |
      draw you by 2
      draw target
  quick-mail: {type: brown, copies: [2C], flavor: It has another window., during: [play_phase, shoot you], do: draw you}
  last-drink: {type: brown, copies: [2C], flavor: It works with two players left., do: heal you}
  far-grab:
    type: brown
    copies: [2C]
    flavor: It reaches further.
    cost: discard 1 from hand of you
    target: card_holders where distance to it <= 2
    do: take (pick_card from target)
  token: {type: brown, copies: [2C], flavor: A character rewards it., do: draw you}
  hobble:
    type: blue
    copies: [2C]
    flavor: It is put on an opponent.
    abilities:
      - {id: play, target: others, hostile: true}
      - {id: far, modify: distance to you, add: 1}
      - {id: poor, modify: hand_limit of you, add: -2}
  pony-gun: {type: weapon, copies: [2C], reach: 1, flavor: It has an ability., modify: distance to you, add: 1}
  spring-clean: {type: brown, copies: [2C], flavor: The cost may be a relief., cost: discard 1 from table of you, do: draw you by 2}
  shaming-duck:
    type: brown
    copies: [2C]
    flavor: It ends the play phase of an opponent.
    during: shoot you
    do: |
      misses -= 1
      play_over = true
  dusty-horse:
    type: blue
    copies: [2C]
    flavor: Its drawback is for the others.
    abilities:
      - {id: far, modify: distance to you, add: 1}
      - {id: dust, for: others, modify: hand_limit of you, add: -1}
  same-horse: {type: blue, copies: [2C], flavor: It equals an official card., modify: distance from others to you, add: 1}
  big-charge:
    type: blue
    copies: [2C]
    flavor: It may explode in front of a foe.
    after: hazards you
    priority: early_hazard
    do: |
      let card = check, next = first of others where name of this not in table of it
      if suit of card is spades and rank of card <= 9
        discard this by nobody
        damage you from nobody by 4
      else if next then move this to table of next
  fresh-start:
    type: brown
    copies: [2C]
    flavor: It may free a friend, who then draws.
    target: card_holders
    do: |
      discard (pick_card from target to discard)
      draw target
characters:
  collector: {life: 4, flavor: He is like nobody., after: play as token by you, do: draw you by 3}
  tough-bart: {life: 5, flavor: He has more life., after: damage you, limit: 1, do: draw you}
  sturdy-paul: {life: 4, flavor: He has more life., modify: distance to you, if: no hand of you, add: 1}
