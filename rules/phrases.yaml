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
  add_to_play: Add something to your {name}, or pass.
  must_play: You must make one of these moves.
  play_option: Play {card}[ as {name}][ on {target}]
  use_option: Use {name}[ on {target}]
  discard_option: Discard {card}
  blind_option: "A blind card from [{owner}'s ]{zone}"
  pass_option: Pass
  end_option: End turn
  owned_card: "{owner}'s {card}"
  hidden_card: a card
  hidden_cards: "{count} cards"
  both: "{first} and {second}"
  nothing: nothing
  # Why a move is not legal.
  why_over: The game is over.
  why_not_yours: It is {player} who must decide now.
  why_question: "That does not answer the question: {prompt}"
  why_not_held: You have no {name} to do that with.
  why_not_as: "{name} cannot be played as {other}."
  why_moment: This is not the moment for {name}.
  why_off: "{name} is switched off[ by {other}]."
  why_condition: "{name} is not possible now[, because of {other}]."
  why_limit: "{name} has been used as often as it may be."
  why_cost: You cannot pay for {name}.
  why_forbidden: "{other} forbids it."
  why_needs_target: "{name} needs a target."
  why_takes_no_target: "{name} takes no target."
  why_no_target: "{name} has no legal target."
  why_target: "{target} cannot be the target of {name}."
  why_must_play: You cannot stop yet[, because of {other}].
