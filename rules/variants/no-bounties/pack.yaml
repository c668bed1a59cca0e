pack: {id: no-bounties, name: No bounties, text: No reward for an Outlaw and no penalty for a Deputy.}

remove: [roles.outlaw.abilities.reward, roles.deputy.abilities.penalty]
change:
  roles.outlaw.text: See the Sheriff eliminated.
  roles.deputy.text: Keep the Sheriff alive, and win with him.

translations:
  pt-BR:
    packs:
      no-bounties: {name: Sem recompensas, text: Sem recompensa por Fora da Lei e sem penalidade por Vice.}
    roles:
      outlaw: {text: Veja o Xerife ser eliminado.}
      deputy: {text: Mantenha o Xerife vivo e vença com ele.}
