pack:
  id: valley-of-shadows
  name: The Valley of Shadows
  text: 16 cards, among them Ghosts and new ways to answer an attack, and 8 characters.

exports: []
