counters:
  grit: {per: player, lasts: week}
