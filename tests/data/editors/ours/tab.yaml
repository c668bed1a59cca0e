cards:
	lasso:
		copies: 1
