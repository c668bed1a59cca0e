pack: {id: four-suits, name: Four Suits, text: A set of cards is collected in a new zone.}
zones:
  stash: {per: player, visible: all}
actions:
  show_down:
    form: show_down {player}
    do: if count of distinct of suit of stash of player is 4 then finish everyone where team of it is team of player
rules:
  four-suits:
    text: Once a turn you may stash a card. Your team wins if you end your turn with all four suits stashed.
    abilities:
      - {id: stash, during: play_phase, limit: 1, cost: move 1 from hand of you to stash of you, do: nothing}
      - {id: claim, after: end_turn you, do: show_down you}
