with: [no-bounties]
scenarios:
  - name: An Outlaw pays nothing, and a Deputy costs the Sheriff nothing
    players:
      ann: {role: sheriff, hand: [gatling, beer], table: [barrel]}
      bob: {life: 1}
      cat: {role: deputy, life: 1}
      dan: {}
    steps:
      - ann plays gatling
      - expect: {ann: {hand: [beer], table: [barrel]}, bob: {alive: false}, cat: {alive: false}}
