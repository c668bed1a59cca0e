pack: {id: character-choice, name: Choice of character, text: Each player picks one character out of two.}

change:
  actions.deal_character.do: |
    let offered = deal 2 from characters to aside of player
    move (choose player from offered to pick_character) to character of player
    bury aside of player to characters
prompts:
  pick_character: Choose your character.

translations:
  pt-BR:
    packs:
      character-choice: {name: Escolha de personagem, text: Cada jogador escolhe um personagem entre dois.}
    prompts:
      pick_character: Escolha seu personagem.
