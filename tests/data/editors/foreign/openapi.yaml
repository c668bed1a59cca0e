openapi: 3.1.0
info: {title: Cards, version: "1"}
paths:
  /cards:
    get:
      responses:
        "200": {description: The cards}
components:
  schemas:
    cards: {type: array}
