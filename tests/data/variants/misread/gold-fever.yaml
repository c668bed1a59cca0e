pack: {id: gold-fever, name: Gold Fever, text: A race for a counter runs beside the usual victory.}
counters:
  ore: {per: player}
rules:
  gold-fever:
    text: Once a turn you may discard a card to dig one ore. Whoever has six wins alone.
    abilities:
      - {id: dig, during: play_phase, limit: 1, cost: discard 1 from hand of you, do: ore of you += 1}
      - {id: strike, whenever: any players where ore of it >= 6, do: finish players where ore of it >= 6}
