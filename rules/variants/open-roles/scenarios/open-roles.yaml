with: [open-roles]
scenarios:
  - name: Every role is public
    players: {ann: {role: sheriff}, bob: {}, cat: {role: renegade}, dan: {role: deputy}}
    steps:
      - expect: {bob: {public_role: true}, cat: {public_role: true}, dan: {public_role: true}}
