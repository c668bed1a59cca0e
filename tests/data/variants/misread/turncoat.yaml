pack: {id: turncoat, name: Turncoat, text: A card moves roles between players.}
cards:
  turncoat:
    type: brown
    copies: [9C]
    text: Trade roles with another player. The Sheriff can neither play this nor be its target.
    target: others where not public_role it
    if: not public_role you
    do: |
      let mine = first of role of you, his = first of role of target
      move mine to role of target
      move his to role of you
