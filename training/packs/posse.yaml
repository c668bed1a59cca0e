# Victory comes early: the Outlaws win with the Deputies' fall too, and the law needs only the Outlaws gone.
pack: {id: posse}
rules:
  posse:
    abilities:
      - {modify: winning_team, if: no survivors where role of it is outlaw, set: law}
      - modify: winning_team
        if: (any everyone where role of it is deputy) and no survivors where role of it is deputy
        set: outlaws
change:
  tables.5: [sheriff, deputy, deputy, outlaw, outlaw]
  tables.6: [sheriff, deputy, deputy, outlaw, outlaw, outlaw]
