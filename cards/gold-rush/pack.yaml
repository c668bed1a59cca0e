pack:
  id: gold-rush
  name: Gold Rush
  text: Wounds earn gold, which buys 24 cards of equipment from a shop; and 8 characters.

exports: [gain_gold, pay_gold, buy_equipment, discard_equipment, gold_price]
