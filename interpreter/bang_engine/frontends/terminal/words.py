"""The terminal's own words, in English and Brazilian Portuguese, and the user's language."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from ...language.spelling import VERBS, closest

_SENTENCES = {
    "welcome": ("Type a number to choose, or `help`.", "Digite um número para escolher, ou `ajuda`."),
    "learning": ("Learning the rules", "Aprendendo as regras"),
    "practising": ("Practising", "Treinando"),
    "will_practise": (
        "The bots first practise these rules, for up to about {minutes} min on one core. The result is kept.",
        "Os bots antes treinam com estas regras, por até cerca de {minutes} min em um núcleo. O resultado é guardado.",
    ),
    "practice_failed": (
        "A process died while the bots practised. If memory is short, lower --jobs.",
        "Um processo morreu enquanto os bots treinavam. Se falta memória, diminua --jobs.",
    ),
    "you_are": ("You are {name}.", "Você é {name}."),
    "player": ("Player", "Jogador"),
    "you": ("you", "você"),
    "out": ("out", "fora"),
    "turn_of": ("Turn: {name}", "Turno: {name}"),
    "your_turn": ("Your turn", "Seu turno"),
    "table": ("The table", "A mesa"),
    "your_hand": ("Your hand", "Sua mão"),
    "empty": ("no cards", "nenhuma carta"),
    "on_top": ("{card} on top", "{card} no topo"),
    "unseen": ("{count} face down", "{count} sem revelar"),
    "you_won": ("You win!", "Você venceu!"),
    "you_lost": ("You lose.", "Você perdeu."),
    "you_are_out": (
        "You are out. Press Enter to watch the rest, or type `undo`.",
        "Você está fora. Tecle Enter para assistir ao resto, ou digite `desfazer`.",
    ),
    "seed": ("Seed {seed}.", "Semente {seed}."),
    "cut_off": ("Cut off after {count:,} decisions.", "Interrompido após {count} decisões."),
    "type_a_number": (
        "Type a number from 1 to {count}, a move, or `help`.",
        "Digite um número de 1 a {count}, uma jogada, ou `ajuda`.",
    ),
    "type_one": ("Type 1 or press Enter, or type `help`.", "Digite 1 ou tecle Enter, ou digite `ajuda`."),
    "did_you_mean": ("Did you mean `{word}`?", "Você quis dizer `{word}`?"),
    "unknown_name": ("Nothing here is called `{name}`.", "Nada aqui se chama `{name}`."),
    "hint": ("Hint: {number}. {option}", "Dica: {number}. {option}"),
    "hint_chance": (
        "Your chance of winning is then about {chance}.",
        "Sua chance de vencer fica em cerca de {chance}.",
    ),
    "hint_other": ("Or {number}. {option}: {chance}", "Ou {number}. {option}: {chance}"),
    "hint_roles": ("{name} may be: {roles}", "{name} pode ser: {roles}"),
    "weighs": ("{name} weighs his chance to win: {options}", "{name} avalia a sua chance de vencer: {options}"),
    "allowed": ("That move is allowed.", "Essa jogada é permitida."),
    "undone": ("Your last move is taken back.", "Sua última jogada foi desfeita."),
    "nothing_to_cancel": ("You are not paying for a play.", "Você não está pagando por nenhuma jogada."),
    "nothing_to_undo": ("You have no move to take back.", "Você não tem jogada para desfazer."),
    "cannot_undo": ("The move cannot be taken back: {reason}", "Não é possível desfazer a jogada: {reason}"),
    "signals": ("The signals of this game: {names}.", "Os sinais deste jogo: {names}."),
    "no_signals": ("This game has no signals.", "Este jogo não tem sinais."),
    "faulty_card": (
        "A card's rules failed, so the move was not made:",
        "As regras de uma carta falharam, e a jogada não foi feita:",
    ),
    "faulty_bot": ("A bot made an illegal move: {reason}", "Um robô fez uma jogada ilegal: {reason}"),
    "output_closed": ("The output was closed.", "A saída foi fechada."),
    "kept": ("The game is saved. To go on with it:", "O jogo foi salvo. Para continuar:"),
    "finished_kept": (
        "The game is kept, and `bang playtests` will count it:",
        "A partida foi guardada, e `bang playtests` vai contá-la:",
    ),
    "finished_not_kept": (
        "The game is not kept for `bang playtests`. Cannot write {file}: {reason}.",
        "A partida não foi guardada para `bang playtests`. Não é possível gravar {file}: {reason}.",
    ),
    "taken": ("{file} already exists. Choose another name.", "{file} já existe. Escolha outro nome."),
    "cannot_write": ("Cannot write {file}: {reason}.", "Não é possível gravar {file}: {reason}."),
    "not_saved": (
        "The game is not saved, so you are still in it. Type `save FILE` to save it elsewhere, or `quit anyway`.",
        "O jogo não foi salvo, então você continua nele. Digite `salvar ARQUIVO`, ou `sair mesmo assim`.",
    ),
    "no_autosave": (
        "The game cannot be saved as it goes: {reason}. Type `save FILE` to save it elsewhere.",
        "Não é possível salvar o jogo automaticamente: {reason}. Digite `salvar ARQUIVO` para usar outro lugar.",
    ),
    "went_further": (
        "This game went further before it was cut off. To go on from there instead:",
        "Este jogo foi mais longe antes de ser interrompido. Para continuar de lá:",
    ),
    "cannot_open": ("Cannot open {file}: {reason}", "Não é possível abrir {file}: {reason}"),
    "no_finished_table": (
        "It must name exactly one table, whose game is over. `bang playtests` with that database names them.",
        "É preciso indicar uma só mesa, cuja partida terminou. `bang playtests` com esse banco de dados diz quais são.",
    ),
    "none_kept": (
        "There is no saved game to resume. Start one with `bang play`.",
        "Não há jogo salvo para continuar. Comece um com `bang play`.",
    ),
    "file_needs_resume": (
        "Write `--resume {file}` for a saved game, or `--with {file}` for a pack.",
        "Escreva `--resume {file}` para um jogo salvo, ou `--with {file}` para um pacote.",
    ),
    "set_by_save": (
        "A saved game has its own table, so `--resume` does not go with `{flag}`.",
        "Um jogo salvo já tem a sua mesa, então `--resume` não combina com `{flag}`.",
    ),
    "no_such_seat": (
        "This game has no player `{name}`. The players are: {names}.",
        "Este jogo não tem o jogador `{name}`. Os jogadores são: {names}.",
    ),
}

_HELP = (
    (("3", "choose option 3"), ("3", "escolhe a opção 3")),
    (
        ("play CARD [as CARD] [on TARGET]", "a move in words"),
        ("jogar CARTA [como CARTA] [em ALVO]", "uma jogada por extenso"),
    ),
    (("use, discard, choose", "other moves"), ("usar, descartar, escolher", "outras jogadas")),
    (("pass, end", "decline; end your turn"), ("passar, encerrar", "recusa; encerra o seu turno")),
    (("why MOVE", "why it is not allowed"), ("porque JOGADA", "por que ela não é permitida")),
    (("card", "the texts of your cards"), ("carta", "os textos das suas cartas")),
    (
        ("card NAME", "of a card, player, pile or option number"),
        ("carta NOME", "de uma carta, jogador, pilha ou opção"),
    ),
    (("table", "the whole table, with every pile"), ("mesa", "a mesa inteira, com todas as pilhas")),
    (("log", "all that you saw happen"), ("histórico", "tudo o que você viu acontecer")),
    (("hint", "what a bot would do, and why"), ("dica", "o que um robô faria, e por quê")),
    (("cancel", "take back the play that you are paying for"), ("cancelar", "desiste da jogada que você está pagando")),
    (("undo", "take back your last move"), ("desfazer", "desfaz a sua última jogada")),
    (("save [FILE]", "save, and play on"), ("salvar [ARQUIVO]", "salva e continua")),
    (("quit", "save and leave, as Ctrl-C does"), ("sair", "salva e sai, como Ctrl-C")),
)
_SIGNAL_HELP = (("signal NAME", "tell the game what you did"), ("sinal NOME", "avisa o jogo do que você fez"))

# What may be typed, without accents. Both languages are always understood.
COMMANDS = {
    "help": ("help h ?", "ajuda"),
    "card": ("card cards", "carta cartas"),
    "table": ("table", "mesa"),
    "log": ("log", "historico"),
    "hint": ("hint", "dica"),
    "why": ("why", "porque"),
    "undo": ("undo", "desfazer"),
    "cancel": ("cancel", "cancelar"),
    "signal": ("signal", "sinal"),
    "save": ("save", "salvar"),
    "quit": ("quit q exit", "sair"),
}
ANYWAY = (("anyway",), ("mesmo", "assim"))


class Mistyped(ValueError):
    """The message is for the person."""


class Words:
    """A language that only a pack has gets the English ones."""

    def __init__(self, lang: str) -> None:
        self.lang, self._column = lang, int(lang.lower().startswith("pt"))

    def __call__(self, key: str, **parts: object) -> str:
        return _SENTENCES[key][self._column].format(**parts)

    def did_you_mean(self, typed: str, names: Iterable[str]) -> str:
        return self("did_you_mean", word=close) if (close := closest(typed, names)) else ""

    def help(self, with_signals: bool) -> list[tuple[str, str]]:
        return [row[self._column] for row in (*_HELP, *[_SIGNAL_HELP] * with_signals)]

    def typeable(self) -> list[str]:
        return [each[self._column].split()[0] for each in (*COMMANDS.values(), *VERBS.values())]


def locale_language(known: Sequence[str] = ("en", "pt-BR")) -> str:
    """The first of the user's languages that is known. As in POSIX, the first locale variable that is set counts."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    for wanted in (*os.environ.get("LANGUAGE", "").split(":"), locale):
        tag = wanted.split(".")[0].split("@")[0].replace("_", "-").lower()
        for each in sorted(known, key=lambda each: each.lower() != tag):
            if each.lower().split("-")[0] == tag.split("-")[0]:
                return each
    return "en"
