characters:
  tumbleweed-tess:
    life: 4
    text: When a player at distance 2 or more hurts you, draw two cards.
    after: damage you
    if: source is not nobody and distance from source to you >= 2
    do: draw you by 2

  tinker-amos:
    life: 3
    text: Once a turn, discard a blue card from your hand or from play to draw three cards.
    during: play_phase
    limit: 1
    per: turn
    cost: discard 1 from belongings of you where it is blue
    do: draw you by 3
