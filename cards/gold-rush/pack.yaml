pack:
  id: gold-rush
  name: Gold Rush
  text: Wounds earn gold, which buys 24 cards of equipment from a shop; and 8 characters.
  help: >-
    You gain one gold for each life that you make another player lose, and one for selling a Beer. In your play phase,
    spend it in the shop. Brown equipment acts at once, and black equipment stays with you. For its price and one more,
    you can remove another player's equipment.

exports: [gain_gold, pay_gold, buy_equipment, discard_equipment, gold_price]
