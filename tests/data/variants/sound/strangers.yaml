pack: {id: strangers, name: Strangers, text: The table deals only some of its roles.}
change:
  tables.5: {always: [sheriff, outlaw, outlaw], some_of: [deputy, deputy, outlaw, renegade]}
