cards: {lasso: {type: brown
