cards:
  - name: Lasso
    copies: 2
