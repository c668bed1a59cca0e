types:
  railcar-purchase:
    name: Purchase
    text: Takes a railcar from the train, once in your play phase.
    during: play_phase
    if: turn is you
    limit: railcar_limit of you
    per: turn
    tally: railcar-purchase
    hostile: false
  station:
    like: railcar-purchase
    pile: spare_stations
    copies: 1
    layer: rules
    text: Once in your turn, pay here for the railcar at this station, or for the next, which advances the train.
    target: railcars_sold at stop_number of this where can (equip it)
    do: |
      if position of target > stop_number of this then free_advance
      take_railcar target

values:
  railcar_limit:
    form: railcar_limit of {player}
    text: How many railcars he may buy in a turn.
    is: 1
  stop_number:
    form: stop_number of {card station}
    text: The position in the train of the railcar that stands at that station, if it is 1 to 3.
    is: train_position + 1 - position of station
  railcars_sold:
    form: railcars_sold at {number stop}
    text: The railcar at that stop, and the one that a free advance would bring there.
    is: "[item stop from train, if free_advance_used then none else item (stop + 1) from train]"

actions:
  free_advance:
    text: The advance that may come with a purchase, once a turn.
    do: |
      free_advance_used = true
      advance_train

cards:
  boom-town:
    type: station
    text: Discard a BANG!.
    cost: discard 1 from belongings of you where serves it as bang
  catico:
    type: station
    text: Discard a Cat Balou or a Panic!.
    cost: discard 1 from belongings of you where (serves it as cat-balou) or (serves it as panic)
  creepy-creek:
    type: station
    text: Discard a spade.
    cost: discard 1 from belongings of you where suit of it is spades
  crowns-hole:
    name: Crown's Hole
    type: station
    text: Discard a Beer.
    cost: discard 1 from belongings of you where serves it as beer
  deathwood:
    type: station
    text: Discard a blue card or a railcar.
    cost: discard 1 from belongings of you where it is blue
  dodgeville:
    type: station
    text: Discard a Missed!.
    cost: discard 1 from belongings of you where serves it as missed
  fort-wroth:
    type: station
    text: Discard a 10, J, Q, K or A.
    cost: discard 1 from belongings of you where rank of it >= 10
  frisco:
    type: station
    text: Discard a club.
    cost: discard 1 from belongings of you where suit of it is clubs
  miners-oath:
    name: Miner's Oath
    type: station
    text: Discard a diamond.
    cost: discard 1 from belongings of you where suit of it is diamonds
  san-tafe:
    type: station
    text: Discard a heart.
    cost: discard 1 from belongings of you where suit of it is hearts
  tombrock:
    type: station
    text: Lose one life, never your last.
    if: life of you > 1
    cost: damage you from nobody
  virginia-town:
    type: station
    text: Discard two cards.
    cost: discard 2 from belongings of you
  yooma:
    type: station
    text: Discard a card from 2 to 9.
    cost: discard 1 from belongings of you where rank of it >= 2 and rank of it <= 9
