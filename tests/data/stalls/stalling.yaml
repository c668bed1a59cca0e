# Packs that make games far longer, each with the ids of what does so. They are model-written.
full-recovery:
  ids: [doc-evergreen]
  pack:
    characters:
      doc-evergreen: {life: 4, after: end_turn, do: heal you by 4}
free-misses:
  ids: [iron-stove]
  pack:
    cards:
      iron-stove:
        type: blue
        copies: [3C, 4C]
        abilities:
          - {id: dodge, during: shoot you, do: misses -= 1}
          - {id: heavy, forbid: [take this, discard this]}
          - {id: warm, after: start_turn you, do: heal you}
returning-truce:
  ids: [white-flag]
  pack:
    cards:
      white-flag:
        type: brown
        copies: [5H, 6H]
        limit: 1
        then: {forbid: damage, until: ready you}
        finish: take this
two-cards:
  ids: [lock, key]
  pack:
    cards:
      lock: {type: blue, copies: [2C], forbid: [take table of you, discard table of you]}
      key: {type: blue, copies: [3C], forbid: damage, if: lock in table of you}
with-an-official-card:
  ids: [cooper, barrel]
  pack:
    characters:
      cooper: {life: 4, forbid: [damage you, take table of you, discard table of you], if: barrel in table of you}
rule-of-healing:
  ids: [siesta]
  pack:
    rules:
      siesta: {after: start_turn, do: heal player by 2}
      tip-jar: {after: eliminate, do: draw killer}
last-event:
  ids: [long-peace]
  with: [event-deck]
  pack:
    events:
      long-peace: {type: finale, forbid: damage}
      windfall: {type: event, modify: cards_to_draw, add: 1}
changed-card:
  ids: [beer]
  pack:
    change:
      cards.beer.do: for player in players do heal player by 4
      cards.stagecoach.do: draw you by 3
    add:
      cards.beer.copies: [2H, 3H, 4H, 5H]
with-an-official-character:
  ids: [hymn-book, sid-ketchum]
  pack:
    cards:
      hymn-book: {type: blue, copies: [2H, 3H], forbid: [damage, take this, discard this], if: character of you is sid-ketchum}
out-of-reach:
  ids: [hermit]
  pack:
    characters:
      hermit:
        life: 4
        abilities:
          - {id: far, modify: distance to you, add: 9}
          - {id: calm, modify: distance from you, add: 9}
no-draws:
  ids: [drought]
  pack:
    cards:
      drought: {type: blue, copies: [8D, 9D], forbid: [draw_phase, take this, discard this]}
lost-turns:
  ids: [hypnotist]
  pack:
    characters:
      hypnotist:
        life: 4
        abilities:
          - {id: trance, after: start_turn others, do: turn_lost = true}
          - {id: gentle, modify: reach of you, at_most: 1}
returning-miss:
  ids: [boomerang-hat]
  pack:
    cards:
      boomerang-hat:
        type: brown
        copies: [2S, 3S, 4S]
        during: [shoot you, dying you]
        do: heal you by 4
        finish: take this
field-hospital:
  ids: [field-hospital]
  pack:
    characters:
      field-hospital: {life: 4, after: end_turn you, do: for player in players do heal player by 3}
two-characters:
  ids: [romeo, juliet]
  pack:
    characters:
      romeo: {life: 4, forbid: damage, if: any players where character of it is juliet}
      juliet: {life: 3, after: damage you, do: draw you}
card-and-character:
  ids: [amulet, shaman]
  pack:
    cards:
      amulet: {type: blue, copies: [7H], forbid: [take this, discard this]}
    characters:
      shaman: {life: 3, before: dying you, if: amulet in table of you, do: heal you by 2 - life of you}
with-an-official-horse:
  ids: [corral, mustang]
  pack:
    cards:
      corral:
        type: blue
        copies: [5D, 6D]
        forbid: [damage you, shoot from you, take table of you, discard table of you]
        if: mustang in table of you
changed-value:
  ids: []
  pack:
    change:
      values.max_life.is: 14
sticky-curse:
  ids: [wet-powder]
  pack:
    cards:
      wet-powder: {type: brown, copies: [10S], then: {forbid: shoot, lasts: game}}
never-discarded:
  ids: [pocket-watch]
  pack:
    cards:
      pocket-watch: {type: blue, copies: [QH], instead: damage you, if: amount >= life of you, do: draw you}
endless-rescue:
  ids: [rosary]
  pack:
    cards:
      rosary: {type: blue, copies: [2D, 3D], before: dying you, do: heal you by 1 - life of you}
event-that-stays:
  ids: [peace]
  with: [event-deck]
  pack:
    events:
      flood: {modify: cards_to_draw, add: 3}
      peace: {before: damage, do: cancel}
      calm: {modify: reach, at_least: 1}
role-of-a-big-table:
  ids: [medic]
  pack:
    roles:
      medic: {team: law, after: end_turn, do: heal player by 2}
    change:
      tables.7: [sheriff, deputy, medic, outlaw, outlaw, outlaw, renegade]
two-rounds-of-drinks:
  ids: [feast]
  pack:
    cards:
      feast: {type: brown, copies: [7H, 8H], do: for player in players do heal player by 2}
