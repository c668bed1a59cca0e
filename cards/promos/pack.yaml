pack:
  id: promos
  name: Promo characters
  text: The three characters of The Bullet.

exports: []

characters:
  uncle-will:
    life: 4
    text: Once in your play phase, play any card as a General Store.
    modify: plays_as of hand of you
    if: no (past play as general-store by you) where it.card is not general-store
    add: general-store
  johnny-kisch:
    life: 4
    text: When you put a card in play, every other card of that name in play is discarded.
    upon: play as permanent by you from hand of you
    if: card in table of players
    do: discard (table of players where it is name and it is not card)
  claus-the-saint:
    name: Claus "The Saint"
    life: 3
    text: In your draw phase, draw one more card for each other player, and give each of them one.
    instead: phase_draw you
    do: |
      let seen = phase_deal (amount + count of others) to aside of you
      for player in others do take (choose you from aside of you to give) by player
      take aside of you
      result = seen where it in hand of you
