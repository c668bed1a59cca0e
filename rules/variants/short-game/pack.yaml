pack: {id: short-game, name: Short game, text: "Everybody has one life fewer, and so starts with one card fewer."}

rules:
  short-game: {name: Short game, modify: max_life, add: -1}

translations:
  pt-BR:
    packs:
      short-game: {name: Partida rápida, text: Todos têm uma vida a menos e começam com uma carta a menos.}
    rules:
      short-game: {name: Partida rápida}
