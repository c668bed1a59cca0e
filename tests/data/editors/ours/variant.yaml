change:
  cards.bere.do: heal you
