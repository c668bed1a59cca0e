characters:
  night-owl:
    life: 4
    txet: Draws at night.
