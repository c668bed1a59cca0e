cards:
  barrel:
    type: blue
    copies: [QS, KS]
    text: When you are shot at, you may check. A heart is one miss.
    during: shoot you
    limit: 1
    do: if suit of check is hearts then misses -= 1
  scope:
    type: blue
    copies: [AS]
    text: You see the others one step closer.
    modify: distance from you
    add: -1
  mustang:
    type: blue
    copies: [8H, 9H]
    text: The others see you one step further away.
    modify: distance to you
    add: 1
  jail:
    type: blue
    copies: [4H, 10S, JS]
    text: Goes on anybody but the Sheriff. Before he draws, he checks and discards it. Without a heart he loses the turn.
    abilities:
      - {id: play, target: players where role of it is not sheriff, hostile: true}
      - id: check
        after: hazards you
        priority: hazard
        do: |
          if suit of check is not hearts then turn_lost = true
          discard this by nobody
  dynamite:
    type: blue
    copies: [2H]
    text: Before you draw, check. On 2 to 9 of spades it explodes for three life; otherwise pass it left.
    after: hazards you
    priority: early_hazard
    do: |
      let card = check, next = first of others where name of this not in table of it
      if suit of card is spades and rank of card <= 9
        discard this by nobody
        damage you from nobody by 3
      else if next then move this to table of next
  volcanic:
    type: weapon
    copies: [10C, 10S]
    text: Reach 1. Play as many BANG! cards as you like.
    reach: 1
    modify: bang_limit of you
    set: unlimited
  schofield: {type: weapon, copies: [JC, QC, KS], text: Reach 2., reach: 2}
  remington: {type: weapon, copies: [KC], text: Reach 3., reach: 3}
  rev-carabine: {name: Rev. Carabine, type: weapon, copies: [AC], text: Reach 4., reach: 4}
  winchester: {type: weapon, copies: [8S], text: Reach 5., reach: 5}
