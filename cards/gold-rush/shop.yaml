zones:
  shop: {name: Shop, visible: all, text: The three cards of equipment that are for sale.}
  equipment_deck: {name: Equipment deck, ordered: true, refill: equipment_discard, text: Restocks the shop.}
  equipment_discard:
    name: Used equipment
    display: folded
    text: Is shuffled into a new equipment deck when that runs out.
    ordered: true
    visible: all
  gear:
    name: Equipment
    text: His black equipment. Cards that steal or discard cannot reach it.
    per: player
    visible: all
    active: true

types:
  brown-equipment:
    color: brown
    text: Has its effect as it is bought, and is discarded.
    pile: equipment_deck
    copies: 1
    has: {price: number}
    during: perform
  black-equipment:
    color: black
    like: in-play
    text: Stays in front of a player, who may have only one of each name.
    pile: equipment_deck
    copies: 1
    has: {price: number}
    abilities:
      - id: place
        during: perform
        target: you
        hostile: false
        if: can (equip this to target) and name of this not in gear of target
        do: move this to gear of target

values:
  gold_price:
    form: gold_price {card} to {buyer = you}
    text: What that card of the shop costs him.
    is: card.price
    at_least: 0

actions:
  buy_equipment:
    form: buy_equipment {card} by {buyer = you}
    text: He gets a card of equipment that is paid for. It takes effect at once, or is lost if it cannot.
    announce: "{buyer} buys {card}."
    do: |
      move card to equipment_discard
      perform card by buyer with card as card
  discard_equipment:
    form: discard_equipment {card}
    text: It joins the used equipment. This is no `discard`, so nothing can divert it to a hand.
    fields: {owner: holder of card}
    tell: "{owner} loses {card}. | {card} is discarded."
    do: move card to equipment_discard

rules:
  buy:
    text: In your play phase, pay for a card of the shop.
    during: play_phase
    target: shop
    hostile: false
    if: any (aims target with target as target)
    cost: pay_gold (gold_price target)
    do: |
      deal 1 from equipment_deck to shop
      buy_equipment target
  remove-equipment:
    text: In your play phase, pay its price and one more to discard a card of another player's equipment.
    during: play_phase
    target: gear of others
    hostile: false  # its owner has no defence
    cost: pay_gold (target.price + 1)
    do: discard_equipment target
  equipment:
    abilities:
      - id: set-up
        upon: set_up
        do: |
          shuffle equipment_deck
          deal 3 from equipment_deck to shop
      - {id: brown, modify: brown_bordered brown-equipment, set: true}
      - {id: lost, upon: discard_all, do: discard_equipment gear of player}

phrases:
  changed_gold_price: "{card} costs {player} {value} gold. | {card} costs {player} nothing."

invariants:
  shop-size:
    text: The shop never offers more than three cards.
    holds: count of shop <= 3
  equipment-apart:
    text: Equipment never gets among the playing cards.
    before: start_turn
    holds: no (deck + discard + belongings of players) where it is brown-equipment or it is black-equipment
  gear-of-the-dead:
    text: Those who are out of the game have no equipment.
    before: start_turn
    holds: no gear of fallen
  one-gear-of-a-name:
    text: Nobody has two cards of equipment of one name.
    upon: buy_equipment
    holds: no players where count of distinct of name of gear of it < count of gear of it
