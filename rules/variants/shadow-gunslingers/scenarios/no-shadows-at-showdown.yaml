# An option to load with the variant: the Sheriff and a Renegade fight it out undisturbed.
pack: {id: no-shadows-at-showdown, name: No shadows at the showdown, requires: [shadow-gunslingers]}
rules:
  showdown-alone:
    forbid: shadow_turns
    if: count of players is 2 and sheriff in role of players and any players where role of it is renegade
