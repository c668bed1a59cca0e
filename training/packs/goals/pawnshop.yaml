# A collection. A player may lay blue cards away unused, and wins with the fourth.
pack: {id: pawnshop}
zones:
  pledges: {per: player, visible: all}
rules:
  pawnshop:
    abilities:
      - id: pledge
        during: play_phase
        cost: move 1 from (hand of you where it is blue) to pledges of you
        do: if count of pledges of you >= 4 then finish [you]
      - id: forfeit
        upon: discard_all you
        do: discard pledges of you by nobody
