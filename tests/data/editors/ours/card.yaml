cards:
  lasso: {type: brown, copies: 1, do: drw you}
