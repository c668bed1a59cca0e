# Cards that the bots' code has never heard of.
cards:
  jackpot: {type: brown, copies: [2C, 3C], do: draw you by 4}
  rotgut: {type: brown, copies: [4C, 5C], do: damage you from nobody by 2}
  lightning: {type: brown, copies: [6C], target: players, do: damage target}
  medicine: {type: brown, copies: [7C], target: players, do: heal target by 2}
characters:
  titan: {life: 7, modify: cards_to_draw of you, add: 3}
