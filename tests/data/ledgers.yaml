# Shows that gold, cubes and fame are conserved: each turn opens the books, and they must balance at its end.
pack:
  id: ledgers
  requires: [gold-rush, armed-and-dangerous, legends]

counters:
  opening_gold: {per: player, visible: nobody}
  opening_fame: {per: player, visible: nobody}
  counted_cubes: {visible: nobody, text: "The supply as this turn began, plus what discards and thefts freed."}

add:
  actions.drop_feat.fields: {tokens: fame_tokens of card}

rules:
  open-books:
    before: take_turn
    do: |
      counted_cubes = cube_supply
      for each in everyone
        opening_gold of each = gold of each
        opening_fame of each = tokens_in_game of each
  freed-cubes: {before: [take, discard], if: cubes of card > 0, priority: late, do: counted_cubes += cubes of card}

values:
  booked_gold:
    form: booked_gold of {player}
    is: opening_gold of player + sum of (past gain_gold player).amount - sum of (past pay_gold by player).amount
  booked_fame:
    form: booked_fame of {player}
    is: opening_fame of player - count of ((past drop_feat).tokens where it is player)

invariants:
  gold-conserved:
    upon: take_turn
    holds: no everyone where gold of it is not booked_gold of it
  cubes-conserved:
    upon: take_turn
    holds: cube_supply is counted_cubes + sum of (past spend_cubes).amount - sum of (past load_cubes).amount
  fame-conserved:
    upon: take_turn
    holds: no everyone where tokens_in_game of it is not booked_fame of it
