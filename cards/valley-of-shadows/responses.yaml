# Cards that step into something else. A card in the hand cannot watch the game, so rules open their windows.
cards:
  aim:
    type: brown
    copies: [6C]
    text: Play it with a BANG! card. If that hits, it takes two life.
    during: take_aim you
    do: extra += 1
  backfire:
    type: brown
    copies: [QC]
    text: Counts as a Missed!. If the shot is stopped, you shoot back at any distance.
    during: shoot you
    do: |
      misses -= 1
      backfiring of you = true
  escape:
    type: brown
    copies: [3H]
    text: Play it when you are a target of a brown card other than BANG!. That card does nothing to you.
    during: affect you
    if: escapable play
    do: cancel
  saved:
    name: Saved!
    type: brown
    copies: [5H]
    text: Another player loses one life less. If he survives, take two cards, blind from his hand or from the deck.
    during: call_for_help
    do: |
      loss -= 1
      save_life victim

rules:
  aim-window:
    before: shoot
    if: play.name is bang and any hand of source
    priority: early
    do: amount += take_aim source at victim
  backfire-shot:
    upon: shoot
    if: backfiring of victim
    do: |
      backfiring of victim = false
      if not result then shoot source from victim
  backfire-is-missed: {modify: serves backfire as missed, set: true}
  saved-window:
    before: damage
    if: not certain
    priority: late
    do: |
      amount = call_for_help victim by amount
      if amount <= 0 then cancel
  # From the queue, so rescues and eliminations have already said whether he survives.
  saved-reward:
    after: save_life by you
    still: victim in players
    do: |
      let sources = if any hand of victim then ["hand", "deck"] else ["deck"]
      if (choose you from sources to saved_source) is "hand"
        repeat 2 do take random of hand of victim
      else draw you by 2

add:
  characters.calamity-janet.abilities:
    - {id: backfire, modify: counts_as of hand of you, if: card is backfire, add: bang}

actions:
  take_aim:
    form: take_aim {player} at {victim}
    text: He may add to the BANG! card that he has just played. Gives the extra life that a hit takes.
    fields: {extra: 0}
    gives: number
    ask: Add to your shot at {victim}, or pass.
    do: |
      offer player
      return extra
  call_for_help:
    form: call_for_help {victim} by {number loss}
    text: Each other player may lessen the life that he is about to lose. Gives what is left of it.
    gives: number
    ask: "{victim} is about to lose {loss} life. Step in, or pass."
    do: |
      for helper in others of victim where any hand of it
        if loss > 0 then offer helper
      return loss
  save_life:
    form: save_life {victim} by {helper = you}
    text: The helper has spared him one life, and earns his reward.
    announce: "{helper} spares {victim} one life."

values:
  escapable:
    form: escapable {play}
    text: Whether it is a brown card other than a BANG!. What only borrows such an effect must be a playing card too.
    is: play.name is brown and play.name is not bang and (play.card is brown or play.card is permanent)

counters:
  backfiring: {per: player, type: truth, lasts: turn, visible: nobody, text: He answered the open shot with Backfire.}

words:
  hand: His hand
  deck: The deck

prompts:
  saved_source: Choose where your two cards come from.
