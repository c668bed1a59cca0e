actions:
  set_up:
    text: Deals roles, characters and hands. A role or character that a seat already has stays.
    do: |
      shuffle roles
      shuffle characters
      shuffle deck
      for player in everyone where no role of it do deal 1 from roles to role of player
      for player in everyone where no character of it do deal_character player
      stage
      for player in everyone do draw player by starting_hand of player
      turn = if first_player then first_player else first of everyone
      just_led = true
  deal_character:
    form: deal_character {player}
    text: Gives him his character at the start of the game.
    do: deal 1 from characters to character of player
  stage:
    text: Shows the public roles and gives everybody full life. A scenario's table starts with this too.
    do: |
      reveal role of (everyone where public_role it)
      for player in everyone do life of player = max_life of player

values:
  default_role:
    text: The role of a scenario's player who is given none.
    gives: name
    is: outlaw
  public_role:
    form: public_role {player}
    text: Whether his role is shown from the start.
    is: role of player is sheriff
  first_player:
    text: Who takes the first turn.
    is: nobody
  starting_hand:
    form: starting_hand of {player}
    text: How many cards he starts with.
    is: life of player
