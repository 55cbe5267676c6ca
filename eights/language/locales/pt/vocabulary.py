"""What Brazilian players type or dictate."""

from ...vocabulary import Vocabulary


def _also_after_and(spellings: str) -> str:
    """After a rank, an "e" left by itself would be espadas, as in "oito e peço copas"."""
    return "|".join([spellings, *(f"e {each}" for each in spellings.split("|"))])


# No command's letter is a, e or o, which start sentences, or a rank's.
_COMMANDS = {
    "play": "jogar|joga|jogo|jogue|descartar|descarta|descarto|descarte|baixar|baixa|baixo|"
    "botar|bota|boto|colocar|coloca|coloco",
    "draw": "comprar|c|compra|compro|compre|comprar do monte|compra do monte|compro do monte|"
    "pescar|pesca|pesco|cavar|cavo|cava|puxar|puxo",
    "pass": "passar|p|passa|passo|passe",
    "undo": "desfazer|z|desfaz|desfaça|desfaço|voltar a jogada|volta a jogada|voltar atrás",
    "cancel": "cancelar|cancela|cancelo|cancele|anular|anula|deixa pra lá|deixa para lá",
    "hint": "dica|d|sugestão|que eu jogo|que jogo|que eu faço|que faço|que devo jogar|"
    "que eu devo jogar",
    "why": "por quê|porque|explicar|explica|explique",
    "review": "análise|analisar|analisa|revisão|revisar|revisa",
    "hand": "mão|m|cartas|que eu tenho|que tenho|que cartas eu tenho|quais cartas eu tenho|"
    "quantas cartas eu tenho|quantas cartas tenho",
    "top": "topo|t|mesa|carta do topo|carta de cima|carta da mesa|que tem na mesa|"
    "que está na mesa|que está no topo|qual é o naipe|qual o naipe",
    "moves": "opções|f|jogadas|que fazer|que posso jogar|que eu posso jogar|que posso fazer|"
    "que eu posso fazer|que serve|de quem é a vez|é minha vez|é a minha vez",
    "counts": "quantas|n|contagem|contar|quantas faltam|quantas restam|quantas cartas faltam|"
    "quantas cartas restam",
    "status": "situação|estado",
    "score": "placar|l|pontos|pontuação|quem está ganhando|quem tá ganhando|quanto está|quanto tá",
    "played": "descartes|cartas jogadas|descartadas|que já saiu",
    "unseen": "ocultas|não vistas|restantes|que falta sair",
    "lacks": "faltas",
    "history": "histórico|últimas jogadas",
    "repeat": "repetir|b|repete|repita|bis|de novo|fala de novo|fale de novo|"
    "diz de novo|diga de novo",
    "rules": "regras|regra",
    "seed": "semente|número da partida",
    "stats": "estatísticas|estatística",
    "files": "arquivos",
    "tutorial": "tutorial",
    "leave": "abandonar|abandona|abandono|deixar|sair da mesa|sair do tutorial",
    "new": "nova|novo|partida nova|jogo novo",
    "daily": "diária|partida diária|partida do dia",
    "resign": "desistir|desisto",
    "save": "salvar|salva|salve|gravar|guardar",
    "load": "carregar|carrega|carregue",
    "delete": "apagar|apaga|apague|excluir|exclui|deletar",
    "set": "ajustar|ajusta|ajuste|ajustes|configurar|configura|configuração|configurações",
    "help": "ajuda|me ajuda|me ajude|socorro",
    "quit": "sair|sai|saio",
    # At a server.
    "host": "criar|cria|crie|criar mesa|criar uma mesa|abrir mesa|abrir uma mesa",
    "tables": "mesas",
    "join": "entrar|entra|entro|entre|sentar",
    "start": "começar|começa|comece|iniciar|inicia",
    "rematch": "revanche|outra partida|jogar de novo|jogar outra vez",
    "watch": "assistir|assiste|assisto|observar|acompanhar",
    "who": "quem|quem está|quem está aqui|quem está aí",
    "say": "dizer|diz|diga|falar|fala",
    "chat": "conversa|chat|mensagens|bate-papo",
    "mute": "silenciar|silencia|silencie",
    "standin": "substituir|substitui|substitua",
    "kick": "expulsar|expulsa|expulse",
    "allow": "permitir|permite|readmitir",
    "away": "ausente|já volto|volto já",
    "back": "voltei|presente",
    "tell": "sussurrar|sussurra|cochichar",
    "reply": "responder|responde|responda",
    "unmute": "reativar|reativa",
    "lock": "trancar|tranca",
    "unlock": "destrancar|destranca",
}
# The names of the draw cards hold no number, because a rank is said straight after them.
_TERMS = {
    # Settings, and their values.
    "verbosity": "detalhe|detalhes|verbosidade",
    "brief": "breve|curto|resumido",
    "normal": "normal",
    "full": "completo|completa",
    "choices": "alternativas",
    "cards": "cartas|cartas cada|cartas para cada um",
    "words": "palavras|por extenso",
    "codes": "códigos|código",
    "width": "largura",
    "sort": "ordem|ordenar",
    "suit": "naipe|naipes|por naipe",
    "rank": "valor|valores|por valor|número",
    "pace": "pausa|ritmo",
    "bell": "campainha|bipe",
    "turn": "vez|minha vez",
    "sound": "som|sons",
    "speech": "voz|fala",
    "rate": "velocidade|velocidade da voz|voz velocidade",
    "auto": "auto|automático|automática",
    "wait": "espera|esperar",
    "language": "idioma|língua",
    "name": "nome|meu nome|meu nome é",
    "braille": "braille|braile",
    "on": "sim|ligado|ligada|ligar|ativado|ativada|ativar",
    "off": "não|desligado|desligada|desligar|desativado|desativada|desativar",
    "default": "padrão",
    # The options of a game, and their values. Rules, draw and seed are commands too.
    "level": "nível|níveis",
    "beginner": "iniciante|fácil",
    "standard": "intermediário|médio",
    "expert": "avançado|avançada|especialista|difícil",
    "classic": "clássicas|clássica|clássico",
    "rounds": "rodadas",
    "table": "mesa",
    "switch": "Switch",
    "mau-mau": "Mau-Mau|maumau",
    "players": "jogadores|jogadoras",
    "until": "até servir|até poder jogar|até",
    "three": "três",
    "one": "uma|um",
    "computers": "computadores|computador|adversários|adversário|oponentes|oponente|robôs",
    "points": "pontos",
    "target": "meta|objetivo|jogar até",
    "hands": "mãos|mão",
    "pack": "baralho",
    "deal": "distribuir|distribuição",
    "house": "variantes|variante|casa|regras da casa",
    "humans": "humanos|humano|pessoas",
    "names": "nomes",
    "setup": "posição",
    "stock": "monte|maço",
    "only": "só|somente|apenas",
    "exactly": "exatamente",
    "hints": "dicas",
    "private": "privada|privado|particular",
    "wild": "troca-naipe|trocam o naipe|troca o naipe|curinga|curingas|coringa|coringas",
    "draw-two": "compra-dupla|compra duas|compra dois|compra 2|comprar duas|comprar dois|"
    "comprar 2|faz comprar duas|faz comprar dois|faz comprar 2|"
    "fazem comprar duas|fazem comprar dois|fazem comprar 2|faz comprar|"
    "fazem comprar",
    "draw-three": "compra-tripla|compra três|compra 3|comprar três|comprar 3|"
    "faz comprar três|faz comprar 3|fazem comprar três|fazem comprar 3",
    "draw-four": "compra-quádrupla|compra quatro|compra 4|comprar quatro|comprar 4|"
    "faz comprar quatro|faz comprar 4|fazem comprar quatro|fazem comprar 4",
    "draw-five": "compra-quíntupla|compra cinco|compra 5|comprar cinco|comprar 5|"
    "faz comprar cinco|faz comprar 5|fazem comprar cinco|fazem comprar 5",
    "skip": "pular|pula|pulo|pula a vez|pulam|perde a vez",
    "reverse": "inverter|inverte|inversão|inverte o sentido|invertem",
    "again": "vez-extra|joga de novo|jogar de novo",
    "free-draw": "compra-livre",
    "multiple": "jogada-múltipla|múltipla|várias",
    "last-card": "última-carta",
    "no": "sem",
    "none": "nenhuma|nenhum",
    # Rule sets, and the options and house rules that they are made of.
    "sto-odno": "Sto Odno",
    "huit-americain": "Huit américain",
    "mau-mau-brasil": "Mau-Mau brasileiro|mau-mau-brasil",
    "pesten": "Pesten",
    "tschau-sepp": "Tschau Sepp",
    "ocho-loco": "Ocho Loco",
    "dernier": "Dernier",
    "difference": "diferença",
    "others": "alheios|dos outros",
    "own": "próprios",
    "refill": "reembaralhar",
    "draw-one": "compra-uma|faz comprar uma|fazem comprar uma",
    "cancel-any": "anula-tudo|anulam tudo",
    "previous-draws": "anterior-compra|o anterior compra",
    "cover": "cobrir|cobre|é preciso cobrir",
    "reverse-skips": "inversão-pula",
    "single-wild": "sem-troca-dupla|sem curinga sobre curinga|sem valete sobre valete",
    "plain-finish": "batida-simples|bater com carta comum",
    "penalty-keeps-turn": "castigo-mantém-vez|jogar depois do castigo",
    "exact-reset": "zerar-exato",
    "wild-finish": "bônus-final",
    "stack": "acumular|acúmulo",
    "same": "iguais|igual",
    "any": "qualquer",
    "games": "jogos",
    "no-stacking": "não acumulam|não acumula|sem acumular",
    "with-jokers": "com curingas|com coringas|com jokers",
    "no-jokers": "sem curingas|sem coringas|sem jokers",
    "with-refill": "com reembaralhar",
    "no-refill": "sem reembaralhar",
    # Topics of rules and help.
    "playing": "jogo|jogar",
    "drawing": "compra|comprar|passar",
    "scoring": "pontuação",
    "blocked": "bloqueio",
    "tips": "estratégia|conselhos|dicas",
    "letters": "letras",
    "keys": "teclas",
    "settings": "ajustes|configurações",
    "sounds": "sons|som",
    "pile": "pilha|descarte|lixo",
    "par": "par",
    # Whom a game was against, in the stats.
    "mixed": "vários níveis",
    "people": "pessoas",
    # After play, save, load and set. "As" alone is the ace, so it is part of each phrase.
    "best": "a melhor|melhor",
    "all": "todas|todos|tudo|todas as",
    "both": "ambas|ambos|as duas|os dois|ambas as",
    "replace": "sobrescrever|substituir",
    "to": "para|pra|como",
    "game": "partida|jogo",
    "packs": "baralhos",
    "jokers": "curingas|coringas",
    "seconds": "segundos|segundo",
    "for": "para|pra|em|a|de",
}
_NUMBERS = (
    "um|uma dois|duas três quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze "
    "quinze dezesseis dezessete dezoito dezenove vinte"
)

VOCABULARY = Vocabulary(
    commands=_COMMANDS,
    terms=_TERMS,
    languages={
        "en": "inglês",
        "es": "espanhol",
        "fr": "francês",
        "de": "alemão",
        "it": "italiano",
        "pt": "português|português do Brasil|português brasileiro",
        "ru": "russo",
    },
    numbers=dict(enumerate(_NUMBERS.split(), 1))
    | {30: "trinta", 32: "trinta e dois|trinta e duas", 40: "quarenta", 50: "cinquenta"}
    | {52: "cinquenta e dois|cinquenta e duas", 64: "sessenta e quatro", 100: "cem"}
    | {104: "cento e quatro", 200: "duzentos"},
    ranks={
        1: "ás|ases",
        2: "duque|duques|cartas de valor 2|as cartas de valor 2",
        3: "terno|ternos|cartas de valor 3|as cartas de valor 3",
        4: "quatros",
        5: "cincos",
        6: "cartas de valor 6|as cartas de valor 6",
        7: "setes",
        8: "oitos",
        9: "noves",
        10: "cartas de valor 10|as cartas de valor 10",
        11: "valete|valetes|valeti",
        12: "dama|damas|as damas|rainha|rainhas|as rainhas",
        13: "rei|reis",
        14: "curinga|curingas|coringa|coringas|joker|jokers",
    },
    suits=("paus|pau", "ouros|ouro|oiros", "copas|copa|corações|coração", "espadas|espada"),
    # The dama has the letter printed on her card: with d, the one of espadas would be "de".
    rank_letters={1: "a", 11: "v|j", 12: "q", 13: "r|k"},
    suit_letters="poce",
    of="de",
    naming=_also_after_and(
        "peço|pede|pedir|peça|escolho|escolhe|escolher|mudo|muda|mudar|troco|troca|trocar"
    )
    + "|pedindo|escolhendo|mudando|trocando|e quero|para|pra|pro|naipe",
    fillers="o|a|os|as|um|uma|meu|meus|minha|minhas|e|e o|e a|e os|e a de|depois|carta|cartas",
    call=_also_after_and(
        "última|última carta|mau|mau mau|uno|avisando a última|avisando a última carta"
    ),
    black="preto|preta|pretos|pretas",
    red="vermelho|vermelha|vermelhos|vermelhas",
    please="por favor|por gentileza",
    thanks="obrigado|obrigada|valeu",
    negations="em vez de|em vez do|não|nunca|nem|jamais|de jeito nenhum|sem|exceto|menos|num",
    save_as="como|com o nome|com o nome de",
    intending="eu|sugiro|quero|queria|gostaria de|vou|vamos|deixa eu|ok|tá|beleza|"
    "agora|então|bom|sim|bora",
    padding="carta|cartas|partida|jogo|vez|turno|turnos|jogada|jogadas|mesa|comandos|como|número|"
    "esta|essa|com|de|do|da|dos|das|à|ao|em|no|na|sobre",
    option_fillers="partida|jogo|e|com|o|a|os|as|de|do|da|em|na|para|pra|por|contra",
    yes="sim|s|claro|ok|pode",
    no="não|n",
    sound_alikes={1: "as|az|hás", 13: "hei"},
)
