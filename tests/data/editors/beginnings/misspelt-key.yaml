cards:
  lasso:
    tpye: brown
