pack:
  id: event-deck
  name: The event deck
  text: The pile that High Noon and A Fistful of Cards share. From the second round on, each round has one event.
  help: >-
    From the second round on, a new event comes into force as each round begins, and holds for everybody. You can see
    which comes next. The last one stays until the game ends.

zones:
  event: {name: Event in force, single: true, visible: all, active: true}
  events: {name: Next events, ordered: true, visible: top}
  spare_events: {ordered: true}
  spare_finales: {ordered: true}

types:
  event: {pile: spare_events, copies: 1, layer: events, text: Holds for every player for one round.}
  finale: {like: event, pile: spare_finales, text: Comes last and stays until the game ends.}

values:
  events_before_finale:
    text: How many events lie on top of the finale. Sets that are mixed give twelve between them.
    is: if count of spare_finales > 1 then 12 else unlimited

actions:
  new_event:
    form: new_event {card}
    text: That event comes into force. Its one-off effect is `upon` this.
    announce: "The event is now {card}."
    do: |
      move event to out
      move card to event

rules:
  event-deck:
    name: New round
    abilities:
      - id: set-up
        upon: set_up
        do: |
          shuffle spare_events
          shuffle spare_finales
          bury (top events_before_finale from spare_events) to events
          bury first of spare_finales to events
      - {id: turn, upon: start_round, if: any events, priority: early, do: new_event first of events}
