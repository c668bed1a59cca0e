pack:
  id: dusty-trails
  name: Dusty Trails

counters:
  sips: {per: card, text: The drinks left in a Water Skin.}

zones:
  stash: {per: player, visible: owner, text: The cards in a player's Iron Chest.}

words:
  rest: Regain one life
  stories: Draw cards
