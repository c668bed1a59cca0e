pack: {id: last-beer, name: Last beer, text: Beer still heals with two players left.}

change:
  cards.beer.do: heal you
  cards.beer.text: Regain one life, even while dying.

translations:
  pt-BR:
    packs:
      last-beer: {name: Saideira, text: A Cerveja ainda cura quando restam dois jogadores.}
    cards:
      beer: {text: "Recupere uma vida, mesmo à beira da morte."}
