pack:
  id: armed-and-dangerous
  name: Armed & Dangerous
  text: 28 cards, with orange ones and upgrades; 8 characters; and the 32 cubes that pay for them.
  help: >-
    An orange card stays in play and comes with three cubes, which pay for its effect. It is discarded with its last
    cube. You gain a cube for each blue card that you play, and for each card that you discard over your hand limit.
    Cubes also upgrade some brown cards.

exports:
  [cube_supply, cube_cards, load_cubes, gain_cubes, spend_cubes, pay_cubes,
   buy_upgrade, buy_upgrades, buy_targets, buy_back]

add:
  cards.bang.copies: [6H, 2D, 3D, 2C]
  cards.missed.copies: [KS]
  cards.cat-balou.copies: [3H]
