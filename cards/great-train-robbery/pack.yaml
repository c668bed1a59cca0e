pack:
  id: great-train-robbery
  name: The Great Train Robbery
  text: A train whose 16 railcars are bought at 13 stations; 16 playing cards; and 8 characters.
  help: >-
    The train moves on by one station each round. Once in your turn, pay what a station asks to take the railcar that
    stands there, or the one just behind, which moves the train on. A railcar stays in play in front of you. At the end
    of the line the locomotive acts on everybody, and a new line is laid.

exports: [advance_train, end_of_the_line, take_railcar, railcar_limit]
