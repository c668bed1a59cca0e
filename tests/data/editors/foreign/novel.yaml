characters:
  narrator:
    name: The narrator
    age: 50
