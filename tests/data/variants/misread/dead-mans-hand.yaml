pack: {id: dead-mans-hand, name: Dead Man's Hand, text: A rare victory that passive bots do not reach by chance.}
cards:
  dead-mans-hand:
    name: Dead Man's Hand
    type: brown
    copies: [8S]
    text: If you have seven cards in play, you win alone.
    do: if count of table of you >= 7 then finish [you]
