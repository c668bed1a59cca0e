pack: {id: notches, name: Notches, text: "Kills are counted and rewarded, but victory is as usual."}
counters:
  notches: {per: player}
rules:
  notches:
    text: Each kill is a notch, and you draw a card for each notch that you then have.
    after: eliminate
    if: killer in players
    do: |
      notches of killer += 1
      draw killer by notches of killer
