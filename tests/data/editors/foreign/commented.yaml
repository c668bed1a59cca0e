# cards: {a: {copies: 1}}
roles:
  # What we do: serve pages.
  web: [one, two]
