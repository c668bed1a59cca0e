cards:
  a-little-nip:
    type: brown
    copies: [5H]
    text: Regain one life, and one more for every three cubes that you pay.
    do: heal you by (1 + buy_upgrades 3)
  arrow:
    type: brown
    copies: [5D]
    text: Any player discards a BANG! or loses one life. Each cube that you pay adds another player.
    target: others
    declare: targets += buy_targets among (others - targets)
    do: if not give_up bang by target then damage target
  caravan:
    type: brown
    copies: [2S]
    text: Draw two cards, and one more for every two cubes that you pay.
    do: draw you by (2 + buy_upgrades 2)
  duck:
    name: Duck!
    type: brown
    copies: [3D]
    text: One miss against a shot at you. Pay two cubes to take this card back.
    during: shoot you
    do: |
      buy_back 2
      misses -= 1
  flintlock:
    type: brown
    copies: [AS]
    text: Shoot a player within your reach. If it is missed, you may pay two cubes to take this card back.
    target: in_reach of you
    do: if not shoot target then buy_back 2
  quick-shot:
    type: brown
    copies: [3S]
    text: Shoot a player within your reach. Each cube that you pay adds another player within it.
    target: in_reach of you
    declare: targets += buy_targets among (in_reach of you - targets)
    do: shoot target
  reloading:
    type: brown
    copies: [4D]
    text: Spread three cubes over your orange cards and your character.
    do: gain_cubes 3
  rust:
    type: brown
    copies: [9S]
    text: Move one cube from each orange card and character of the others to your character.
    targets: others
    do: |
      for card in loaded_cards of target
        spend_cubes 1 from card
        load_cubes 1 on character of you
  squaw:
    type: brown
    copies: [3D]
    text: Discard a card that any player has in play. Pay two cubes to take it instead.
    target: table of players
    declare: let upgraded = buy_upgrade 2
    # The payment may have emptied that very card.
    do: if target not in table of players then nothing else if upgraded then take target else discard target
