author: The club
cards:
  lasso: {type: brown, copies: 1, do: draw you}
characters: {}
