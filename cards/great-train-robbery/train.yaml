# The line, the train that runs along it, and what happens at its end.
zones:
  stations: {name: Stations, text: "The line, first stop first.", ordered: true, visible: all, active: true}
  train:
    name: Train
    text: The railcars for sale, from the locomotive back.
    ordered: true
    visible: all
    along: stations
    progress: train_position
  locomotive: {name: Locomotive, text: Acts at the End of the Line., single: true, visible: all, active: true, leads: train}
  railcars: {name: Railcar deck, ordered: true}
  spare_stations: {ordered: true}
  locomotive_back: {name: Back of the locomotive}

counters:
  train_position: {name: Train position, text: How many stations the locomotive has left behind.}
  free_advance_used: {type: truth, lasts: turn, visible: nobody, text: The turn player has had his free advance.}

# The train waits for all that is pending, even the test for victory.
priorities: {train_moves: 80}

types:
  locomotive-side: {name: Locomotive, pile: locomotive_back, copies: 1, text: Acts at the End of the Line.}

cards:
  ironhorse:
    type: locomotive-side
    text: At the End of the Line, everybody is shot at, by nobody.
    upon: run_locomotive
    targets: players - spared
    do: shoot target from nobody
  leland:
    type: locomotive-side
    text: At the End of the Line, a General Store opens. The turn player picks first.
    upon: run_locomotive
    targets: players - spared
    hostile: false
    begin: deal count of targets from deck to store
    do: take (choose target from store to keep) by target
    finish: move store to discard

rules:
  railway:
    abilities:
      - id: set-up
        upon: set_up
        do: |
          let side = if color of first of (deal 1 from deck to discard) is black then ironhorse else leland
          move (locomotive_back where it is side) to locomotive
          lay_line
      - {id: round, after: start_round, priority: train_moves, do: advance_train}
      - id: end
        after: advance_train
        still: train_position is count of stations
        priority: train_moves
        do: end_of_the_line with runs

actions:
  lay_line:
    text: Lays out new stations and a new train.
    do: |
      move stations to spare_stations
      move train to railcars
      shuffle spare_stations
      shuffle railcars
      bury (top (max of [4, count of everyone]) from spare_stations) to stations
      train_position = 0
      fill_train
  fill_train:
    text: Railcars from the deck join the rear until there are three.
    do: bury (top (3 - count of train) from railcars) to train
  advance_train:
    form: advance_train by {amount = 1} with {runs = 1}
    text: The train moves on. If that is the End of the Line, the locomotive will act `runs` times.
    tell: The train advances by {amount}.
    needs: train_position < count of stations
    do: |
      amount = min of [amount, count of stations - train_position]
      train_position += amount
  end_of_the_line:
    form: end_of_the_line with {runs = 1}
    text: The locomotive acts and is turned over, and the line is laid anew.
    announce: The train reaches the End of the Line.
    do: |
      repeat runs
        run_locomotive
        settle
      let back = first of locomotive_back
      move locomotive to locomotive_back
      move back to locomotive
      lay_line
  run_locomotive:
    text: The locomotive has its effect once, on all but those who are `spared`.
    fields: {spared: players}

invariants:
  train-length:
    text: The train has three railcars, or fewer if their deck is empty.
    upon: fill_train
    holds: count of train is 3 or (count of train < 3 and no railcars)
  train-on-line:
    text: The train never runs past the End of the Line.
    holds: train_position <= count of stations
