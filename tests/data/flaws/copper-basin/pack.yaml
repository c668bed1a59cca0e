pack: {id: copper-basin, name: Copper Basin}
zones:
  ticking: {per: card, visible: owner}
cards:
  bar-tab:
    type: brown
    copies: [4D, 9C]
    text: Regain one life. The player on your left draws a card, and then you draw two.
    do: |
      heal you
      draw first of others
      draw you by 2
  parade-saddle:
    type: blue
    copies: [7H, JC]
    text: Draw a card when you put this in play. You may keep one more card at the end of your turn.
    abilities:
      - {id: show, after: equip this, do: draw you}
      - {id: bags, modify: hand_limit of you, add: 1}
  three-day-bender:
    type: brown
    copies: [8H]
    text: Lose all your life but one, and draw a card for each life lost.
    if: life of you > 1
    do: |
      let lost = life of you - 1
      damage you from nobody by lost
      draw you by lost
  hitching-post:
    type: brown
    copies: [5C, QD]
    text: One miss against a shot at you. The shooter sees you one step further away in this turn.
    during: shoot you
    do: |
      misses -= 1
      let shooter = source
    then: {modify: distance from shooter to you, add: 1}
  mission-cloister:
    type: blue
    copies: [3H, KH]
    text: You cannot lose life, and you cannot shoot. This cannot be taken or discarded.
    abilities:
      - {id: peace, forbid: [damage you, shoot from you]}
      - {id: vow, forbid: [take this, discard this]}
  ox-cart:
    type: brown
    copies: [6D, 10C]
    text: Discard another card to draw two cards.
    cost: discard 1 from hand of you
    do: draw you by 2
  turn-of-the-wheel:
    type: brown
    copies: [7S]
    text: Pick a player with more life than you. He loses the difference, and you regain it.
    target: others where life of it > life of you
    do: |
      let gap = life of target - life of you
      damage target by gap
      heal you by gap
  straw-mattress:
    type: blue
    copies: [4C]
    text: In your play phase, you may hide cards from your hand in it, one at a time. Take them back as your turn starts.
    abilities:
      - {id: hide, during: play_phase, cost: move 1 from hand of you to ticking of this, do: nothing}
      - {id: wake, after: start_turn you, do: take ticking of this}
  prospectors-carbine:
    name: Prospector's Carbine
    type: weapon
    copies: [9S]
    reach: 2
    text: Reach 2. Draw two cards when you eliminate a player.
    after: eliminate by you
    do: draw you by 2
  pine-box:
    type: brown
    copies: [KS]
    text: Eliminate another player who has exactly one life.
    target: others where life of it is 1
    do: eliminate target
  claim-jumper:
    type: brown
    copies: [3S, JD]
    text: Take a weapon that another player has in play.
    target: table of others where it is weapon
    do: take target
characters:
  assayer-abel:
    life: 4
    text: Draw two cards when one of your checks shows a spade.
    after: check you
    if: suit of result is spades
    do: draw you
  widow-harlan:
    life: 4
    text: Regain one life when another player is eliminated, and draw a card.
    after: eliminate
    do: |
      heal you
      draw you
  wrangler-otis:
    life: 4
    text: In your play phase, you may take a card that you have in play back into your hand.
    during: play_phase
    target: table of you
    hostile: false
    do: take target
  cousin-fitch:
    life: 3
    text: Draw a card when another player plays a Beer.
    after: play as beer by others
    do: draw you
