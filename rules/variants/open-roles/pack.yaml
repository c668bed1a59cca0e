pack: {id: open-roles, name: Open roles, text: "Every role is public, which suits a first game."}

rules:
  open-roles: {name: Open roles, modify: public_role, set: true}

translations:
  pt-BR:
    packs:
      open-roles: {name: Papéis abertos, text: "Todos os papéis são públicos, o que ajuda na primeira partida."}
    rules:
      open-roles: {name: Papéis abertos}
