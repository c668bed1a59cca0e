pack: {id: first-blood, name: First Blood, text: Only which survivors win is changed.}
rules:
  first-blood:
    text: The Law wins as soon as two Outlaws have fallen.
    modify: winning_team
    if: sheriff in role of survivors and count of (fallen where role of it is outlaw) >= 2
    set: law
