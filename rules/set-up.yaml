actions:
  set_up:
    text: Deals roles, characters and hands. A role or character that a seat already has stays.
    do: |
      if any spare_roles then shuffle spare_roles
      if any unused_roles
        shuffle unused_roles
        let seats_left = count of (everyone where no role of it) - count of roles
        deal seats_left from unused_roles to roles
      shuffle roles
      shuffle characters
      shuffle deck
      deal_roles
      for player in everyone where no character of it do deal_character player
      stage
      for player in everyone do draw player by starting_hand of player
      turn = if first_player then first_player else first of everyone
      just_led = true
  deal_roles:
    text: >-
      Gives a role to each seat that has none. Any `seating` starts at a seat that is picked by chance.
      If a card has taken a role that is `listed` out of the pile, a spare of the same name is dealt in its place.
    fields: {listed: name of roles}
    do: |
      if any spare_roles and count of roles < count of (everyone where no role of it)
        for needed in listed
          if count of (roles where it is needed) < count of (listed where it is needed)
            move (first of spare_roles where it is needed) to roles
        shuffle roles
      if any seating
        let seat = 0, start = random of (everyone where seating_fits it)
        for player in everyone from start
          seat += 1
          if no role of player then move (first of roles where it is (item seat from seating)) to role of player
      for player in everyone where no role of it do deal 1 from roles to role of player
  deal_character:
    form: deal_character {player}
    text: Gives him his character at the start of the game.
    do: deal 1 from characters to character of player
  stage:
    text: Shows the public roles and gives everybody his life. A scenario's table starts with this too.
    do: |
      reveal role of (everyone where public_role it)
      for player in everyone do life of player = starting_life of player

values:
  default_role:
    text: The role of a scenario's player who is given none.
    gives: name
    is: outlaw
  public_role:
    form: public_role {player}
    text: Whether his role is shown from the start.
    is: role of player is sheriff or any seating
  seating:
    text: The roles in the order in which they sit, if that is fixed. That gives them away, so they are all shown.
    gives: names
    is: none
  seating_fits:
    form: seating_fits {player start}
    text: Whether the seating can start with him, given the roles that seats have already.
    is: no everyone where any role of it and role of it is not (item (seat_number it from start) from seating)
  seat_number:
    form: seat_number {player} from {start}
    text: Where he comes in going round from that seat, which is 1.
    is: if player is start then 1 else 1 + (seat_number player from (item 2 from (everyone from start)))
    gives: number
  first_player:
    text: Who takes the first turn.
    is: nobody
  starting_life:
    form: starting_life of {player}
    text: How much life he starts with.
    public: true
    is: max_life of player
    at_least: 1
  starting_hand:
    form: starting_hand of {player}
    text: How many cards he starts with.
    public: true
    is: life of player
