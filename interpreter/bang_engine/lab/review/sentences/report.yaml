review-title: {en: "Review of {name}", pt-BR: "Revisão de {name}"}
review-progress: {en: "Reviewing {name}", pt-BR: "Revisando {name}"}

verdict-nothing:
  en: Nothing was found. That is no proof, so see what was not searched.
  pt-BR: Nada foi encontrado. Isso não é uma prova, por isso veja o que não foi examinado.
verdict-nothing-else:
  en: Nothing was found but what is marked as intended. That is no proof, so see what was not searched.
  pt-BR: Nada foi encontrado além do que está marcado como intencional. Isso não é uma prova, por isso veja o que não foi examinado.
verdict-serious: {en: "There are {count} findings, all serious.", pt-BR: "Há {count} achados, todos graves."}
verdict-serious-one: {en: There is one serious finding., pt-BR: Há um achado grave.}
verdict-mild: {en: "There are {count} findings, and none is serious.", pt-BR: "Há {count} achados, e nenhum é grave."}
verdict-mild-one: {en: "There is one finding, and it is not serious.", pt-BR: "Há um achado, e ele não é grave."}
verdict-mixed: {en: "There are {findings} findings, of which {count} are serious.", pt-BR: "Há {findings} achados, dos quais {count} são graves."}
verdict-mixed-one: {en: "There are {findings} findings, of which one is serious.", pt-BR: "Há {findings} achados, dos quais um é grave."}

kind-fault: {en: Fault, pt-BR: Falha}
kind-loop: {en: Endless loop, pt-BR: Ciclo sem fim}
kind-sudden_kill: {en: Sudden kill, pt-BR: Eliminação súbita}
kind-stall: {en: Stall, pt-BR: Partida travada}
kind-never_works: {en: Never works, pt-BR: Nunca funciona}
kind-dominated: {en: Strictly worse, pt-BR: Estritamente pior}
kind-text_mismatch: {en: Text and code differ, pt-BR: Texto e código diferem}
serious: {en: serious, pt-BR: grave}
and-more: {en: "{count} more", pt-BR: "mais {count}"}
the-scenario: {en: The scenario, pt-BR: O cenário}

section-intended: {en: Marked as intended, pt-BR: Marcado como intencional}
section-unused: {en: Marks that match no finding, pt-BR: Marcas que não correspondem a nenhum achado}
section-doubts: {en: Doubts about the bots, pt-BR: Dúvidas sobre os bots}
doubts-lead:
  en: The usual bots may misplay this pack, so the lab will have them practise before it measures anything.
  pt-BR: Os bots comuns podem jogar mal este pacote, por isso o laboratório os fará treinar antes de medir qualquer coisa.
section-activity: {en: What each card did, pt-BR: O que cada carta fez}
occasion: {en: "{told} For example: {example}", pt-BR: "{told} Por exemplo: {example}"}
section-searched: {en: What was searched, pt-BR: O que foi examinado}
section-left-out: {en: What was not searched, pt-BR: O que não foi examinado}

search-loops: {en: Loops, pt-BR: Ciclos}
search-kills: {en: Sudden kills, pt-BR: Eliminações súbitas}
search-stalls: {en: Stalls, pt-BR: Partidas travadas}
search-activity: {en: Effects, pt-BR: Efeitos}
search-dominance: {en: Weaker cards, pt-BR: Cartas mais fracas}
search-texts: {en: Texts, pt-BR: Textos}
search-faults: {en: Faults, pt-BR: Falhas}
search-bots: {en: Bots, pt-BR: Bots}
search-sets: {en: Other sets, pt-BR: Outras expansões}
search-drafts: {en: Drafts, pt-BR: Rascunhos}
sets-loaded:
  en: "The pack was tried only beside {packs}. Add another set with `--with`."
  pt-BR: "O pacote só foi testado ao lado de {packs}. Acrescente outra expansão com `--with`."
drafts-left-out:
  en: "These do nothing yet, and are in no game: {names}."
  pt-BR: "Estes ainda não fazem nada, e não entram em nenhuma partida: {names}."
bots-searched:
  en: "The lab's checks of whether its bots understand the rules, at a table of {players}."
  pt-BR: "As verificações do laboratório sobre se os bots entendem as regras, em uma mesa de {players}."
bots-left-out:
  en: The effort was too small to check whether the bots understand this pack. Each study of the lab checks that.
  pt-BR: O esforço não bastou para verificar se os bots entendem este pacote. Cada estudo do laboratório verifica isso.

advice-studio:
  en: "To see the scenarios on a table, run `{command}`."
  pt-BR: "Para ver os cenários em uma mesa, execute `{command}`."
advice-intended:
  en: "If a finding is what you want, say so under `pack:`, as in `{mark}`."
  pt-BR: "Se um achado é o que você quer, diga isso em `pack:`, como em `{mark}`."
advice-effort:
  en: "`{flag}` searches five times as long."
  pt-BR: "`{flag}` procura por cinco vezes mais tempo."
