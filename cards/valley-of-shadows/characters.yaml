characters:
  black-flower:
    life: 4
    text: Once in your play phase, use a club from your hand as an extra BANG!.
    during: play_phase
    limit: 1
    per: turn
    cost: discard 1 from hand of you where suit of it is clubs and any (aims bang with it)
    do: perform bang with first of paid
  colorado-bill:
    life: 4
    text: When you play a BANG! card, check. On a spade, nothing stops the shot.
    before: shoot from you
    if: play.name is bang
    do: if suit of check is spades then certain = true
  der-spot-burst-ringer:
    name: Der Spot - Burst Ringer
    life: 4
    text: Once in your play phase, use a BANG! card as a Gatling.
    during: play_phase
    limit: 1
    per: turn
    if: can (give_up bang by you)
    cost: discard 1 from hand of you where serves it as bang and any (aims gatling with it)
    do: perform gatling with first of paid
  evelyn-shebang:
    life: 4
    text: For each card of your draw phase that you give up, shoot a different player within your reach.
    during: draw_phase you
    target: in_reach of you
    begin: |
      repeat owed - 1
        let next = may_choose you from (in_reach of you - targets) to shebang_target
        if next then targets += next else break
      owed -= count of targets
    do: shoot target
  henry-block:
    life: 4
    text: Shoot any player who takes or discards a card of yours, before he gets it.
    before: [take by others, discard by others]
    if: card in belongings of you and provoking play
    do: |
      shoot player
      settle
      if player not in players or place of card is not origin then cancel
  lemonade-jim:
    life: 4
    text: When another player plays a Beer, you may discard a card to regain one life.
    upon: play as beer by others
    optional: true
    if: can (heal you)
    cost: discard 1 from hand of you
    do: heal you
  mick-defender:
    life: 4
    text: When you are a target of a brown card other than BANG!, a Missed! makes it do nothing to you.
    during: affect you
    if: escapable play
    cost: discard 1 from hand of you where serves it as missed
    do: cancel
  tuco-franziskaner:
    life: 5
    text: In your draw phase, draw two more cards if you have no blue card in play.
    modify: cards_to_draw of you
    if: no table of you where it is blue
    add: 2

values:
  provoking:
    form: provoking {play}
    text: Whether Henry Block answers it. Of characters' abilities, only those that are paid for or replace a draw.
    is: play.name is not character or (play in (past play) and (any play.paid or no (past play_phase)))

prompts:
  shebang_target: Give up another card to shoot one more player, or pass.
