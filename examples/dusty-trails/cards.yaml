cards:
  campfire:
    type: brown
    copies: [5H, 9D]
    text: Choose one. You regain one life, or you draw two cards and every other player with no hand draws one.
    do: |
      if (choose you from [rest, stories]) is rest
        heal you
      else
        draw you by 2
        draw others where no hand of it

  toll-bridge:
    type: brown
    copies: [8C]
    text: Each other player with more cards in hand than life gives you one of his choice.
    targets: others where count of hand of it > life of it
    do: take (choose target from hand of target to give)

  horse-trade:
    type: brown
    copies: [7D, QC]
    text: Take a card that another player has in play. He draws two cards.
    target: table of others
    do: |
      draw holder of target by 2
      take target

  both-barrels:
    type: brown
    copies: [6S, JC]
    text: Discard another card to shoot a player at distance 1 for two life.
    cost: discard 1 from hand of you
    target: others where distance to it is 1
    do: shoot target by 2

  kick-up-dust:
    name: Kick Up Dust
    type: brown
    copies: [3C, 9S]
    text: One miss against a shot at you. The shooter discards a card at random.
    during: shoot you
    do: |
      misses -= 1
      discard random of hand of source

  bedroll:
    type: blue
    copies: [4D]
    text: At the end of your turn, draw a card if you shot at nobody.
    after: end_turn you
    if: no (past shoot from you)
    do: draw you

  lame-horse:
    type: blue
    copies: [5S, 10D]
    text: Goes on another player, who sees others one step further. Before he draws, he checks. Red discards it.
    modify: distance from you
    add: 1
    abilities:
      - {id: play, target: others, hostile: true}
      - id: check
        after: hazards you
        priority: hazard
        do: if color of check is red then discard this by nobody

  coyote-rifle:
    type: weapon
    copies: [7C]
    reach: 2
    text: Reach 2. Draw a card when your shot hits a player at distance 2.
    after: shoot from you
    if: result and distance to victim is 2
    do: draw you

  water-skin:
    type: blue
    copies: [3H]
    text: It holds two sips. Once a turn, take one to regain one life. Discard it when it is empty.
    abilities:
      - id: fill
        after: equip this
        do: sips of this = 2
      - id: drink
        during: play_phase
        limit: 1
        if: life of you < max_life of you
        do: |
          heal you
          sips of this -= 1
          if sips of this is 0 then discard this

  iron-chest:
    type: blue
    copies: [KC]
    text: Once a turn, put a card from your hand in it. Take them all back as your turn starts. They are lost with it.
    abilities:
      - id: store
        during: play_phase
        limit: 1
        if: any hand of you
        do: move (choose you from hand of you) to stash of you
      - id: open
        after: start_turn you
        do: take stash of you

rules:
  lost-stash:
    text: The cards in an Iron Chest are discarded when it leaves play.
    whenever: any everyone where any stash of it and iron-chest not in table of it
    do: discard stash of (everyone where iron-chest not in table of it) by nobody
