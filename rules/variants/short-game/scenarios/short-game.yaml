with: [short-game]
scenarios:
  - name: Everybody has one life fewer
    players: {ann: {role: sheriff}, bob: {character: el-gringo}, cat: {}, dan: {}}
    steps:
      - expect: {ann: {life: 4, max_life: 4}, bob: {life: 2}, cat: {life: 3}}
