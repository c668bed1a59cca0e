cards:
  lasso:
    ty
