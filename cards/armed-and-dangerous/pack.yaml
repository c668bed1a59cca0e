pack:
  id: armed-and-dangerous
  name: Armed & Dangerous
  text: 28 cards, with orange ones and upgrades; 8 characters; and the 32 cubes that pay for them.

exports:
  [cube_supply, cube_cards, load_cubes, gain_cubes, spend_cubes, pay_cubes,
   buy_upgrade, buy_upgrades, buy_targets, buy_back]

add:
  cards.bang.copies: [6H, 2D, 3D, 2C]
  cards.missed.copies: [KS]
  cards.cat-balou.copies: [3H]
