pack:
  id: shadow-gunslingers
  name: Shadow gunslingers
  text: The eliminated come back for each of their turns, and an eliminated Renegade joins the side that is losing.

exports: [shadow_turns]

rules:
  shadow-turn:
    type: afterlife
    text: An eliminated player takes his turns as a shadow. He has no life to gain or lose, and keeps no cards.
    abilities:
      - {id: lingers, modify: lingers, set: true}
      - {id: turns, modify: takes_turns, if: shadow_turns, set: true}
      - id: rise
        upon: reach_seat you
        if: you not in players and shadow_turns
        priority: shadows
        do: |
          reveal role of fallen  # in case a card has turned them over: a Shadow Renegade counts them openly
          is_shadow of you = true
          stay_on you
      - {id: stay, modify: sustained, if: is_shadow of player, set: true}
      - id: depart
        after: end_turn you
        if: is_shadow of you
        priority: shadows
        do: |
          discard_all you
          is_shadow of you = another_turn
  shadow-renegade:
    text: As each of his shadow turns starts, a Renegade joins the side with more face-up roles; on a tie, the Outlaws.
    abilities:
      - {id: face-up, upon: retire, do: turned_up of role of player = true}
      - id: join
        upon: start_turn you
        if: is_shadow of you and role of you is renegade
        do: join_side you with (if face_up_roles of law > face_up_roles of outlaws then law else outlaws)
      - {id: team, modify: team of you, if: shadow_side of you and role of you is renegade, set: shadow_side of you}

actions:
  join_side:
    form: join_side {player} with {word side}
    text: A Shadow Renegade wins or loses with that side until he next joins one.
    announce: "{player} sides with the {side}."
    do: shadow_side of player = side

values:
  shadow_turns:
    text: Whether the eliminated get their turns.
    is: shadows_at_showdown or count of players > 2 or not (sheriff in role of players and renegade in role of players)
  shadows_at_showdown:
    text: Whether they still do when only the Sheriff and a Renegade are left.
    is: true
  face_up:
    form: face_up {player}
    text: Whether everybody knows his role.
    is: player in fallen or public_role player or turned_up of role of player
  face_up_roles:
    form: face_up_roles of {word side}
    text: How many roles of that side lie face up, apart from the turn player's.
    is: count of (everyone where it is not turn and (face_up it) and team of it is side)

counters:
  is_shadow: {name: Shadow, per: player, type: truth, text: He is in the game only for this turn.}
  shadow_side: {name: Side, per: player, type: word, text: The side that this Shadow Renegade wins with.}
  turned_up: {per: card, type: truth, visible: nobody, text: An elimination showed this role since it was dealt.}

priorities:
  shadows: 68  # after `late`: a card that brings a player back goes first, and so does all that ends his turn

invariants:
  shadows-in-turn:
    text: A shadow exists only in his own turn.
    before: start_turn
    holds: no everyone where is_shadow of it and it is not player
