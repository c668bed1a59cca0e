cards:
  lasso:
    type: brwn
