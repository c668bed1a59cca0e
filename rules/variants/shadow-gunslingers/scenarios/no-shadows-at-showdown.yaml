pack: {id: no-shadows-at-showdown, name: No shadows at the showdown, requires: [shadow-gunslingers]}
change: {values.shadows_at_showdown.is: false}
