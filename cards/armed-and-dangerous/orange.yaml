types:
  orange:
    color: orange
    like: permanent
    text: Is put in play with three cubes, which pay for its use. It is discarded when it has none.
    during: play_phase

cards:
  ace-up-the-sleeve:
    name: Ace up the Sleeve
    type: orange
    copies: [AH]
    text: Spend two cubes to draw a card.
    cost: spend_cubes 2
    do: draw you
  bandolier:
    type: orange
    copies: [2H]
    text: Once in your turn, spend a cube to be allowed one more BANG!.
    limit: 1
    cost: spend_cubes 1
    do: bandolier_shots of you += 1
  beer-keg:
    type: orange
    copies: [4H]
    text: In your play phase, spend three cubes to regain one life.
    cost: spend_cubes 3
    do: heal you
  bell-tower:
    type: orange
    copies: [7C]
    text: Spend a cube to see everybody at distance 1 for the next card that you play.
    if: not on_bell_tower of you
    cost: spend_cubes 1
    do: |
      on_bell_tower of you = true
      if this not in table of you then grant this to you until end_turn
    abilities:
      - {id: view, modify: distance from you, if: on_bell_tower of you, at_most: 1}
      - id: descend
        upon: play by you
        if: on_bell_tower of you and (origin is hand of you or hostile)
        do: on_bell_tower of you = false
  bomb:
    type: orange
    copies: [7D]
    text: Goes on anybody, who checks before he draws. Red passes it on; black takes two cubes. Empty, it costs 2 life.
    abilities:
      - {id: play, target: players, hostile: true}
      - id: check
        after: hazards you
        priority: late_hazard
        still: not turn_lost
        do: |
          if color of check is black then spend_cubes (min of [2, cubes of this])
          else if any others then move this to table of (choose you from others to pass_bomb)
      - id: explode
        instead: run_out_of_cubes this
        do: |
          discard this by nobody
          damage you from nobody by 2
  crate:
    type: orange
    copies: [3H]
    text: Spend two cubes for one miss against a shot at you.
    during: shoot you
    cost: spend_cubes 2
    do: misses -= 1
  lock-pick:
    type: orange
    copies: [2C]
    text: Spend three cubes to take a blind card from any player's hand.
    target: others where any hand of it
    cost: spend_cubes 3
    do: take random of hand of target
  tumbleweed:
    type: orange
    copies: [4C]
    text: Spend a cube to have anybody's check made again.
    during: challenge_check by you
    cost: spend_cubes 1
    do: nothing
  whip:
    type: orange
    copies: [5C]
    text: Spend three cubes to discard a card that any player has in play.
    target: table of players - this
    cost: spend_cubes 3
    do: discard target

actions:
  challenge_check:
    form: challenge_check {card} by {player = you}
    text: He may void the check that showed this card. Says whether he did.
    gives: truth
    ask: The check shows {card}. Have it made again, or pass.
    needs: card
    do: return offer player

rules:
  # A rule, as the Bandolier is gone if that was its last cube.
  bandolier-shots: {modify: bang_limit of you, add: bandolier_shots of you}
  # A rule, so that the new check is not the Tumbleweed's own. Its result goes to whatever asked for the old one.
  tumbleweed-redo:
    abilities:
      - id: watch
        upon: check
        if: tumbleweed in table of players
        priority: early
        do: |
          redoing = challenge_check result by first of (players where tumbleweed in table of it)
          if redoing then result = check player with size
      - id: same-terms
        before: check
        if: redoing
        priority: late
        do: |
          let voided = item 2 from reversed of (past check)
          extra, chooser, redoing = voided.extra, voided.chooser, false

counters:
  redoing: {type: truth, lasts: turn, visible: nobody, text: The next check replaces the last one.}
  bandolier_shots: {per: player, lasts: turn, name: Extra BANG!, text: How many more BANG! cards he may play this turn.}
  on_bell_tower:
    per: player
    type: truth
    lasts: turn
    name: On the Bell Tower
    text: He sees everybody at distance 1 for his next card.

prompts:
  pass_bomb: Choose the player who gets the Bomb.
