types:
  orange-weapon:
    like: [firearm, orange]
    text: A weapon that comes with three cubes. When you play a BANG!, one of them buys its extra.
    abilities:
      - {id: extra, during: play as bang by you, limit: 1, cost: spend_cubes 1}

cards:
  big-fifty:
    type: orange-weapon
    copies: [QS]
    text: Reach 6. Spend a cube on a BANG!, and its target's ability and cards in play do nothing against it.
    reach: 6
    abilities:
      - id: extra
        then: {forbid: active by target, layer: events, lasts: play}
  buntline-special:
    type: orange-weapon
    copies: [JS]
    text: Reach 2. Spend a cube on a BANG!, and if it is missed its target discards a card of his choice.
    reach: 2
    abilities:
      - id: extra
        then:
          upon: shoot from you
          if: play.name is bang and not result
          lasts: play
          do: discard (choose victim from hand of victim to discard) by nobody
  double-barrel:
    type: orange-weapon
    copies: [6C]
    text: Reach 1. Spend a cube on a BANG! of diamonds, and it cannot be missed.
    reach: 1
    abilities:
      - id: extra
        if: play_suit of action is diamonds
        then: {before: shoot from you, if: play.name is bang, lasts: play, do: certain = true}
  thunderer:
    type: orange-weapon
    copies: [3C]
    text: Reach 3. Spend a cube on a BANG! to take it back into your hand.
    reach: 3
    abilities:
      - {id: extra, if: origin is hand of you and card in discard, do: take card}
