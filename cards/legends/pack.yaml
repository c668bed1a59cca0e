pack:
  id: legends
  name: Legends
  text: 16 feats that earn fame, and a legendary side for each of the 16 base characters.
  help: >-
    You have five fame tokens to place. Once in your turn, do what a face-up feat asks to put two on it; otherwise you
    may boast to place one. With all five placed, your character turns to its legendary side. A legend claims feats
    instead, which can wound other legends.
  note: Only the 16 base characters are dealt, since no other has a legendary side.

exports: []

rules:
  legends-table:
    name: Legends
    abilities:
      # Only the base characters have a legendary side.
      - {id: characters, before: set_up, do: move (characters where it is not base) to out}
      - {id: fame, upon: stage, do: for player in everyone where not legendary it do fame of player = 5}
      - id: first-feat
        upon: set_up
        do: |
          shuffle feat_deck
          turn_up_feat
      - id: starting-hand
        modify: starting_hand
        set: if player in (top 5 from (everyone from first_player)) then 4 else 5
      - {id: hand-limit, modify: hand_limit, if: life of player is 1, at_least: 2}
  heart-bail:
    name: Bail
    text: Instead of checking for Jail, discard a heart from your hand and go free.
    instead: check you
    optional: true
    if: play.name is jail
    cost: discard 1 from hand of you where suit of it is hearts
    do: result = first of paid
