general:
  thousands-separator: "."
  decimal-separator: ","
  both: "{first} e {second}"
  either: "{first} ou {second}"
  verbatim: "{text}"
