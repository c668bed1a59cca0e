# Model-written. Each card and character here is sound, though it works seldom or is meant to do nothing.
pack: {id: long-shots}
counters:
  stamps: {per: player}
  charges: {per: card}
cards:
  blank: {type: brown, copies: [2C], do: nothing}
  token: {type: blue, copies: [3C]}
  collector: {type: blue, copies: [4C], after: start_turn you, if: token in table of you and scope in table of you, do: draw you}
  last-stand: {type: brown, copies: [5C], if: count of players is 2 and life of you is 1, do: heal you by 2}
  hoarder: {type: blue, copies: [6C], after: end_turn others, if: count of hand of you >= 10, do: heal you}
  ace-up: {type: blue, copies: [7C], after: check, if: rank of result is 14 and suit of result is spades, do: draw you}
  loyalty:
    type: blue
    copies: [8C]
    after: start_turn you
    do: |
      stamps of you += 1
      if stamps of you >= 12 then draw you by 5
  battery:
    type: blue
    copies: [9C]
    abilities:
      - {id: charge, after: start_turn you, do: charges of this += 1}
      - {id: spend, during: play_phase, if: charges of this >= 8, do: charges of this = 0}
  dear: {type: brown, copies: [10C], cost: discard 3 from (hand of you where it is beer), do: draw you by 6}
  full-house: {type: brown, copies: [JC], if: count of players >= 7, do: draw you}
  packrat: {type: blue, copies: [QC], modify: distance to you, if: count of table of you >= 5, add: 1}
  empty-deck: {type: blue, copies: [KC], after: reshuffle, do: draw you}
  bail: {type: blue, copies: [AC], forbid: play as jail on you}
  long-odds:
    type: blue
    copies: [2D]
    after: start_turn
    do: if check is wells-fargo then draw you
  mill: {type: blue, copies: [3D], after: start_turn you, do: check}
characters:
  traitor-hunter: {life: 4, after: eliminate by you, if: role of victim is deputy, do: draw you by 2}
  busy: {life: 4, after: end_turn you, if: count of (past play by you) >= 7, do: heal you}
  own-fuse: {life: 4, before: damage you, if: play.name is dynamite and life of you is 1, do: cancel}
