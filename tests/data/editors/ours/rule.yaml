rules:
  dry-town: {forbid: hael}
