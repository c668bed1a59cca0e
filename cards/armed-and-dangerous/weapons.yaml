types:
  orange-weapon:
    like: [firearm, orange]
    text: A weapon that comes with three cubes. When you play a BANG!, one of them buys its extra.
    abilities:
      - id: extra
        before: play as bang by you
        if: charged_weapon is not this
        optional: true
        cost: spend_cubes 1
        do: charge_weapon at action.target

cards:
  big-fifty:
    type: orange-weapon
    copies: [QS]
    text: Reach 6. Spend a cube on a BANG!, and its target's ability and cards in play do nothing against it.
    reach: 6
    abilities:
      - {id: pierce, forbid: active by charged_at, if: charged_weapon is this, layer: events}
      # Reach is tested before anything is paid. So his distance bonuses are ignored, and then the cube is owed.
      - {id: sight, modify: in_reach of you, add: (others - value) where seats from you to it <= reach of you}
      - id: owed
        before: play as bang by you
        if: distance to action.target > reach of you
        priority: early
        cost: spend_cubes 1
        do: charge_weapon at action.target
  buntline-special:
    type: orange-weapon
    copies: [JS]
    text: Reach 2. Spend a cube on a BANG!, and if it is missed its target discards a card of his choice.
    reach: 2
    upon: shoot from you
    if: charged_weapon is this and play.name is bang and not result
    do: discard (choose victim from hand of victim to discard) by nobody
  double-barrel:
    type: orange-weapon
    copies: [6C]
    text: Reach 1. Spend a cube on a BANG! of diamonds, and it cannot be missed.
    reach: 1
    abilities:
      - {id: extra, if: play_suit of action is diamonds}
      - {id: certain, before: shoot from you, if: charged_weapon is this and play.name is bang, do: certain = true}
  thunderer:
    type: orange-weapon
    copies: [3C]
    text: Reach 3. Spend a cube on a BANG! to take it back into your hand.
    reach: 3
    abilities:
      - {id: extra, if: card in discard, do: take card}

actions:
  charge_weapon:
    form: charge_weapon {card weapon = this} at {victim} by {player = you}
    text: The weapon's extra holds for this BANG! and all that it sets off, even if its last cube paid for it.
    do: |
      charged_weapon, charged_at = weapon, victim
      if weapon not in table of player then grant weapon to player until holster_weapon
  holster_weapon:
    form: holster_weapon {player}
    text: The extra is over.
    do: charged_weapon, charged_at = none, nobody

rules:
  weapon-extras: {after: charge_weapon, priority: late, do: holster_weapon player}

counters:
  charged_weapon: {type: card, visible: nobody, text: The weapon whose extra was bought for the BANG! being played.}
  charged_at: {type: player, visible: nobody, text: The target of that BANG!.}
