pack: {id: snake-oil, name: Snake Oil, text: "Victory is as usual, but a new ability is far worse than it looks."}
tables:
  2: [sheriff, outlaw]
counters:
  doses: {per: player}
rules:
  snake-oil:
    text: Once a turn you may take a dose to draw a card. If you start your turn with two doses, you lose all your life.
    abilities:
      - id: dose
        during: play_phase
        limit: 1
        do: |
          doses of you += 1
          draw you
      - {id: poison, after: start_turn you, if: doses of you >= 2, do: damage you from nobody by life of you}
