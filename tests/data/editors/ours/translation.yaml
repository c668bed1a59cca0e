translations:
  pt-BR:
    cards:
      bere: {name: Cerveja}
