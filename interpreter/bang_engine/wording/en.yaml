general:
  thousands-separator: ","
  decimal-separator: "."
  both: "{first} and {second}"
  either: "{first} or {second}"
  verbatim: "{text}"
