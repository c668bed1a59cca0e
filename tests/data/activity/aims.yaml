# Model-written. Each card here has a choice of targets, and the text of one gives too short a range.
pack: {id: aims}
cards:
  dart: {type: brown, copies: [2C], text: Shoot a player at distance 1., target: others, do: shoot target}
  sling: {type: brown, copies: [3C], target: others where distance to it <= 2, do: damage target}
  gift: {type: brown, copies: [4C], target: players, do: draw target}
