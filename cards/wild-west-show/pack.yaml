pack:
  id: wild-west-show
  name: Wild West Show
  text: 10 events that change with each Stagecoach or Wells Fargo, and 8 characters.
  help: >-
    Each Stagecoach or Wells Fargo that is played turns up the next show. It holds for everybody until another replaces
    it, and the last one stays until the game ends.

exports: [new_show]

zones:
  show: {name: Show in force, text: It holds until the next one., single: true, visible: all, active: true}
  shows: {name: Next shows, text: A Stagecoach or a Wells Fargo turns up the top one., ordered: true}
  spare_shows: {ordered: true}

types:
  show-event: {name: Show, pile: spare_shows, copies: 1, layer: events, text: Holds for everybody until it is replaced.}

actions:
  new_show:
    form: new_show {card}
    text: That show comes into force. Its one-off effect is `upon` this.
    tell: "The show is now {card}."
    do: |
      move show to out
      move card to show

rules:
  show-pile:
    name: The show
    abilities:
      - id: set-up
        upon: set_up
        do: |
          move spare_shows to shows
          shuffle shows
          let last_show = shows where it is wild-west-show
          reveal last_show
          bury last_show to shows
      - id: turn
        upon: play as [stagecoach, wells-fargo]
        if: any shows and origin is hand of actor  # not a repeat
        do: new_show first of shows

invariants:
  roles-dealt-back:
    text: Every seat has one role.
    upon: redeal_roles
    holds: no everyone where count of role of it is not 1
