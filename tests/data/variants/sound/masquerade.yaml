pack: {id: masquerade, name: Masquerade, text: "Roles are shuffled, but no player has a say in it."}
zones:
  masks: {ordered: true}
counters:
  dances: {}
rules:
  masquerade:
    text: As the second round starts, the hidden roles in the game are dealt again.
    after: start_round
    do: |
      dances += 1
      if dances is 1
        let guests = players where not public_role it
        move role of guests to masks
        shuffle masks
        for guest in guests do deal 1 from masks to role of guest
