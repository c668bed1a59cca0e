pack:
  id: great-train-robbery
  name: The Great Train Robbery
  text: A train whose 16 railcars are bought at 13 stations; 16 playing cards; and 8 characters.

exports: [advance_train, end_of_the_line, take_railcar, railcar_limit]
