# A card that leaves play loses its counters, so its cubes are back in the supply with no further rule.
counters:
  cubes: {per: card, name: Cubes, text: "The loads on an orange card or a character, four at most."}

values:
  cube_supply:
    name: Cube supply
    text: The cubes that are on no card.
    shown: true
    is: 32 - cubes_in_use
  cubes_in_use:
    text: The cubes that are on cards.
    is: sum of cubes of (table of everyone + character of everyone)
  cube_cards:
    form: cube_cards of {player}
    text: His cards that can hold cubes.
    is: (table of player where it is orange) + character of player
  loaded_cards:
    form: loaded_cards of {player}
    text: His cards that have a cube.
    is: cube_cards of player where cubes of it > 0
  loadable_cards:
    form: loadable_cards of {player}
    text: His cards that have room for a cube.
    is: cube_cards of player where cubes of it < 4

actions:
  load_cubes:
    form: load_cubes {number amount} on {card = this}
    text: Puts cubes on a card, as far as the supply and the room on it go.
    tell: "Cubes put on {card}: {amount}."
    needs: cube_supply > 0 and card in loadable_cards of holder of card
    do: |
      amount = min of [amount, cube_supply, 4 - cubes of card]
      cubes of card += amount
  gain_cubes:
    form: gain_cubes {number amount} by {player = you}
    text: He may place that many cubes, one by one, on his cards.
    do: |
      repeat min of [amount, cube_supply]
        let card = may_choose player from loadable_cards of player to place_cube
        if not card then break
        load_cubes 1 on card
  spend_cubes:
    form: spend_cubes {number amount} from {card = this}
    text: Returns cubes from one card to the supply.
    announce: "Cubes taken off {card}: {amount}."
    needs: amount > 0 and cubes of card >= amount
    do: |
      cubes of card -= amount
      if cubes of card is 0 and card is orange then run_out_of_cubes card
  run_out_of_cubes:
    form: run_out_of_cubes {card}
    text: An orange card has lost its last cube.
    do: discard card by nobody
  pay_cubes:
    form: pay_cubes {number amount} by {player = you}
    text: He spends cubes from any mix of his cards.
    needs: sum of cubes of cube_cards of player >= amount
    do: repeat amount do spend_cubes 1 from (choose player from loaded_cards of player to pay_cube)
  buy_upgrade:
    form: buy_upgrade {number price} on {card = this} by {player = you}
    text: He may pay that many cubes for one upgrade. Says whether he did.
    gives: truth
    ask: "Upgrade {card}, or pass. Cubes to pay: {price}."
    do: return offer player
  buy_upgrades:
    form: buy_upgrades {number price} on {card = this} by {player = you}
    text: He buys as many upgrades as he likes. Gives their number.
    gives: number
    do: |
      let bought = 0
      while buy_upgrade price on card by player do bought += 1
      return bought
  buy_targets:
    form: buy_targets among {players candidates} on {card = this} by {player = you}
    text: The upgrade that adds a target for a cube, as often as he likes. Gives those whom he adds.
    gives: players
    do: |
      let open = candidates where may_add it to play
      let left = open
      while any left and buy_upgrade 1 on card by player do left -= extra_target among left to added_target
      return open - left
  buy_back:
    form: buy_back {number price} on {card = this} by {player = you}
    text: The upgrade that returns a card to his hand. A borrowed effect has no card to return.
    do: |
      if play.origin is hand of player and card in discard and buy_upgrade price on card by player
        take card by player

rules:
  upgrade:
    text: Pay cubes to strengthen the brown card that you are playing.
    during: buy_upgrade by you
    cost: pay_cubes price
    do: nothing
  cube-rules:
    name: Cubes
    text: An orange card comes with three cubes. You gain one for each blue card that you play, and each excess card.
    abilities:
      - {id: short-supply, forbid: equip orange, if: cube_supply < 3}
      - {id: orange, upon: equip orange, priority: early, do: load_cubes 3 on card}
      - {id: blue, upon: equip blue, if: card is play.card, do: gain_cubes 1 by play.actor}
      # Not `upon`, which would miss a discard that another card replaces.
      - {id: excess, before: discard_excess by you, do: gain_cubes 1}
      - id: eliminated
        upon: retire you
        if: not lingers you
        do: spend_cubes (cubes of character of you) from character of you
      # `instead`, since the old card has lost its cubes by the time of `upon`.
      - id: kept
        instead: change_character
        if: cubes of old > 0
        do: |
          let kept = cubes of old
          change_character player to card
          cubes of card = kept

prompts:
  place_cube: Choose a card to put a cube on, or pass.
  pay_cube: Choose a card to pay a cube from.
  added_target: Choose one more target.

invariants:
  cube-supply:
    text: No more than 32 cubes are in use.
    holds: cube_supply >= 0
  cube-room:
    text: An orange card or a character holds up to four cubes, and no other card holds any.
    holds:
      no (cube_cards of everyone where cubes of it < 0 or cubes of it > 4)
      and sum of cubes of cube_cards of everyone is cubes_in_use
  no-buried-cubes:
    text: Those who are out of the game have no cubes, unless they linger.
    before: start_turn
    holds: no fallen where any loaded_cards of it and not lingers it
  orange-is-loaded:
    text: An orange card in play has a cube.
    holds: no table of players where it is orange and cubes of it is 0
