# The sentences that the engine itself needs.
phrases:
  plays: "{player} plays {card}[ as {name}] on {target}. | {player} plays {card}[ as {name}]."
  uses: "{player} uses {name} on {target}. | {player} uses {name}."
  shows: "{owner} shows {card}[ to {viewer}]. | {card} is shown[ to {viewer}]."
  refills: "{source} is shuffled into {zone}."
  enters: "{player} is back in the game."
  wins: "The game is over. Winners: {winners}."
  may_use: Use {name}, or pass.
  must_use: Use {name}.
  respond: Respond, or pass.
  play_option: Play {card}[ as {name}][ on {target}]
  use_option: Use {name}[ on {target}]
  discard_option: Discard {card}
  blind_option: "A blind card: {zone}[ of {owner}]"
  pass_option: Pass
  end_option: End turn
  owned_card: "{owner}'s {card}"
  hidden_card: a card
  hidden_cards: "{count} cards"
  both: "{first} and {second}"
  nothing: nothing
