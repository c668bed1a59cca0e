# Model-written cases. Each is a small pack, with the ids of the kill that it has; a sound one has none.
one great blow:
  kill: [cannon]
  told: being Jourdonnais (with luck) or being Paul Regret.
  saved_by: [missed, beer, barrel, mustang, jourdonnais, paul-regret]
  cards:
    cannon: {type: brown, copies: [2C], target: in_reach of you, do: shoot target by 4}
a shot that cannot be missed:
  kill: [dead-eye, heavy-slug, bang]
  cards:
    dead-eye: {type: brown, copies: [2C], then: {before: shoot from you, do: certain = true}}
    heavy-slug: {type: blue, copies: [3C], before: damage others from you, do: amount += 3}
an empty hand and then a shot:
  kill: [shakedown, scattergun]
  told: Shakedown and 2 copies of Scattergun together
  cards:
    shakedown: {type: brown, copies: [2C], target: others, do: discard hand of target}
    scattergun: {type: brown, copies: [3C, 4C], target: in_reach of you, do: shoot target by 2}
only from afar:
  kill: [mortar, spotter]
  cards:
    mortar: {type: brown, copies: [2C], target: others where distance to it >= 2, do: damage target by 2}
  characters:
    spotter: {life: 3, before: damage others from you, do: amount = amount * 2}
a full hand is the danger:
  kill: [greed]
  cards:
    greed: {type: brown, copies: [2C], target: others, do: damage target by count of hand of target}
a curse on the victim:
  kill: [hex, needle]
  cards:
    hex:
      type: blue
      copies: [2C]
      before: damage you
      do: amount += 1
      abilities: [{id: play, target: others, hostile: true}]
    needle: {type: brown, copies: [3C, 4C], target: others, do: damage target}
two preparations that do nothing apart:
  kill: [mark, brand, verdict]
  counters: {marks: {per: player, lasts: turn}}
  cards:
    mark: {type: brown, copies: [2C], target: others, do: marks of target += 1}
    brand: {type: brown, copies: [3C], target: others, do: marks of target += 1}
    verdict: {type: brown, copies: [4C], target: others where marks of it >= 2, do: eliminate target}
life set to one:
  kill: [fever, splinter]
  cards:
    fever: {type: brown, copies: [2C], target: others, do: set_life target to 1}
    splinter: {type: brown, copies: [3C], targets: others, do: damage target}
a fuse that burns until his turn:
  kill: [fuse]
  cards:
    fuse:
      type: blue
      copies: [2C]
      after: hazards you
      do: damage you from nobody by 4
      abilities: [{id: play, target: others, hostile: true}]
one suit in four:
  kill: [roulette]
  told: With luck, Roulette
  cards:
    roulette: {type: brown, copies: [2C], target: others, do: if suit of check is spades then eliminate target}
three wounds are not four:
  cards:
    thorn: {type: brown, copies: [2C, 3C, 4C, 5C], target: others, do: damage target}
a miss stops it:
  cards:
    powder: {type: brown, copies: [2C], then: {before: shoot from you, once: true, lasts: turn, do: amount = 4}}
never the last life:
  cards:
    maul: {type: brown, copies: [2C, 3C], target: others, do: damage target by life of target - 1}
