pack: {id: last-duel, name: The last duel, text: The Renegade wins as soon as he is alone with the Sheriff.}

change:
  roles.renegade.text: Be left alone with the Sheriff.
  values.winning_team.is: |
    if count of survivors is 2 and (any survivors where role of it is renegade)
    and (any survivors where role of it is sheriff)
    then renegade
    else if any fallen where role of it is sheriff
    then (if team of survivors is [renegade] then renegade else outlaws)
    else (if any survivors where team of it in [outlaws, renegade] then none else law)
