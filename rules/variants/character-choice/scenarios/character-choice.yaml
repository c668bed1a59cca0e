with: [character-choice]
scenarios:
  - name: A table that is already set asks nobody for a character
    players: {ann: {role: sheriff, character: el-gringo}, bob: {}, cat: {}, dan: {}}
    phase: start
    steps:
      - ann cannot choose el-gringo
      - expect: {ann: {character: el-gringo, life: 4, hand: 2}}
