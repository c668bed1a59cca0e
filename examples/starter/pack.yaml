# yaml-language-server: $schema=../../schema/pack.schema.json
pack:
  id: starter

cards:
  moonshine:
    type: brown
    copies: [4H, 9C]
    text: Lose one life (never your last) and draw three cards.
    if: life of you > 1
    do: |
      damage you from nobody
      draw you by 3

characters:
  night-owl:
    life: 4
    text: Draw a card when one of your shots misses.
    after: shoot from you
    if: not result
    do: draw you
