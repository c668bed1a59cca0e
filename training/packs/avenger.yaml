# The Renegade also wins when three have fallen, the Deputies among them, and he and the Sheriff live.
pack: {id: avenger}
rules:
  avenger:
    modify: winning_team
    if: |
      sheriff in role of survivors and renegade in role of survivors and deputy not in role of survivors
      and count of fallen >= 3
    set: renegade
