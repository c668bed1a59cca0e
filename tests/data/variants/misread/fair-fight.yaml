pack: {id: fair-fight, name: Fair Fight, text: A win needs a kill with a certain kind of card.}
rules:
  fair-fight:
    text: Whoever deals the Sheriff's last wound in a Duel wins alone.
    upon: damage
    if: role of victim is sheriff and life of victim <= 0 and source and play.name is duel
    do: finish [source]
