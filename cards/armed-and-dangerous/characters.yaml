characters:
  al-preacher:
    life: 4
    text: When another player plays a blue or orange card, you may pay two cubes to draw a card.
    after: play by others
    if: origin is hand of actor and (name is blue or name is orange)
    optional: true
    cost: pay_cubes 2
    do: draw you
  bass-greeves:
    life: 4
    text: Once in your play phase, discard a card to put two cubes on one of your orange cards or on yourself.
    during: play_phase
    limit: 1
    if: cube_supply > 0
    target: loadable_cards of you
    hostile: false
    cost: discard 1 from hand of you
    do: load_cubes 2 on target
  bloody-mary:
    life: 4
    text: Draw a card when a BANG! of yours is missed.
    after: shoot from you
    if: play.name is bang and not result
    do: draw you
  frankie-canton:
    life: 4
    text: Once in your play phase, move a cube to yourself from any orange card or another character.
    during: play_phase
    limit: 1
    target: loaded_cards of players - character of you
    do: |
      spend_cubes 1 from target
      load_cubes 1 on character of you
  julie-cutter:
    life: 4
    text: When another player makes you lose life, check. On a red card, shoot him.
    after: damage you
    if: source is not you
    still: source in players
    do: if color of check is red then shoot source
  mexicali-kid:
    life: 4
    text: Once in your play phase, pay two cubes to shoot a player within your reach.
    during: play_phase
    limit: 1
    target: in_reach of you
    cost: pay_cubes 2
    do: shoot target
  ms-abigail:
    name: Ms. Abigail
    life: 4
    text: You may ignore a brown J, Q, K or A that is aimed at you alone.
    before: affect you
    if:
      - (brown_bordered play.name) and rank of play.card >= 11 and play.actor is not you
      - play.target and count of play.targets is 1  # a card for the whole table has no `target`
    optional: true
    do: cancel
  red-ringo:
    life: 5
    text: Start with four cubes. Once in your play phase, move up to two of them to your orange cards.
    abilities:
      - {id: start, upon: set_up, do: load_cubes 4}
      - id: move
        during: play_phase
        limit: 1
        if: cubes of character of you > 0 and any (loadable_cards of you where it is orange)
        do: |
          repeat min of [2, cubes of character of you]
            let card = may_choose you from (loadable_cards of you where it is orange) to place_cube
            if not card then break
            spend_cubes 1 from character of you
            load_cubes 1 on card
