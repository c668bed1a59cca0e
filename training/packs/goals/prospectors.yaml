# A race beside the usual victory, in which a card may be worth more as ore than as a weapon.
pack: {id: prospectors}
counters:
  ore: {per: player}
rules:
  prospectors:
    abilities:
      - id: dig
        during: play_phase
        limit: 2
        cost: discard 1 from hand of you
        do: ore of you += 1
      - id: spill
        upon: damage you
        if: ore of you > 0
        do: ore of you -= 1
      - id: strike-it-rich
        whenever: any players where ore of it >= 9
        priority: victory
        do: finish players where ore of it >= 9
