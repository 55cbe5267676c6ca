"""What Spanish players type or dictate."""

from ...vocabulary import Vocabulary

_COMMANDS = {
    "play": "jugar|juega|juego|tirar|tira|tiro|echar|echa|echo|poner|pon|pongo|descartar|descarto|"
    "lanzar|lanza|lanzo|botar|boto|bajar|bajo|voy con",
    "draw": "robar|r|roba|robo|tomar|toma|tomo|coger|coge|cojo|agarrar|agarra|agarro|levantar|"
    "levanto|sacar una carta|saco una carta|comer|jalar|jalo|chupar|chupo|dame carta|"
    "dame una carta|robar del mazo|roba del mazo|robo del mazo",
    "pass": "pasar|p|pasa|paso",
    # Not d, which someone who means diamonds would type.
    "undo": "deshacer|z|deshaz|deshago|deshacer la última jugada|deshaz la última jugada|"
    "deshaz eso|deshazlo|deshaz mi jugada|deshacer mi jugada",
    "cancel": "cancelar|cancela|cancelo|anular|anula|déjalo|olvídalo",
    "hint": "pista|i|consejo|sugerencia|qué juego|qué hago|qué debo jugar|qué me recomiendas",
    "why": "por qué|porque|explicar|explica",
    "review": "repaso|repasar|repasa|revisar|revisa",
    "hand": "mano|m|cartas|qué tengo|qué cartas tengo|cuántas cartas tengo",
    "top": "encima|e|arriba|carta de encima|carta de arriba|qué hay encima|"
    "qué carta hay encima|qué hay en la mesa",
    "moves": "opciones|o|jugadas|qué puedo jugar|qué puedo hacer|qué sirve|a quién le toca|"
    "me toca|de quién es el turno|es mi turno",
    "counts": "cuántas|c|recuento|contar|cuántas quedan|cuántas cartas quedan|"
    "cuántas le quedan|cuántas cartas le quedan|cuántas cartas tienen|cuántas tiene Anne|"
    "cuántas cartas tiene Anne|cuántas le quedan a Anne|cuántas cartas le quedan a Anne",
    "status": "estado|situación",
    "score": "puntos|t|marcador|tanteo|puntuación|puntaje|quién gana|quién va ganando|cómo vamos|"
    "cómo va el marcador",
    "played": "descartes|cartas jugadas|descartadas|qué ha salido|qué cartas han salido|"
    "qué salió|qué cartas salieron",
    "unseen": "ocultas|sin ver|por ver|restantes",
    "lacks": "fallos|fallo",
    "history": "historial|historia|qué ha pasado|qué pasó",
    "repeat": "repetir|v|repite|repítelo|otra vez|repite eso|dilo otra vez|dilo de nuevo",
    "rules": "reglas|regla",
    "seed": "semilla|número de partida",
    "stats": "estadísticas|estadística",
    "files": "archivos|ficheros",
    "tutorial": "tutorial",
    "leave": "abandonar|abandona|abandono|dejar",
    "new": "nueva|nuevo|partida nueva|juego nuevo",
    "daily": "diaria|partida diaria|partida del día",
    "resign": "rendirse|rendirme|me rindo",
    "save": "guardar|guarda|guardo|guárdame",
    "load": "cargar|carga|cargo",
    "delete": "borrar|borra|eliminar|elimina",
    "set": "ajustar|ajusta|ajustes|configurar|configura|configuración",
    "help": "ayuda|ayúdame|comandos|instrucciones",
    "quit": "salir|sal|salgo",
    # At a server.
    "host": "crear|crea|abrir mesa|abre mesa",
    "tables": "mesas",
    "join": "entrar|entra|entro|unirse|unirme|me uno|sentarme",
    "start": "empezar|empieza|comenzar|comienza|iniciar",
    "rematch": "revancha|otra partida|jugar otra vez|jugar de nuevo",
    "watch": "mirar|mira|miro|observar|observa",
    "who": "quién|quiénes|quién está|quién hay",
    "say": "decir|di",
    "chat": "chat|mensajes",
    "mute": "silenciar|silencia",
    "standin": "suplir|suple|sustituir|sustituye",
    "kick": "expulsar|expulsa",
    "allow": "admitir|admite|readmitir|permitir",
    "away": "ausente|ausentarme|ahora vuelvo",
    "back": "volver|ya volví|he vuelto",
    "tell": "susurrar|susurra",
    "reply": "responder|responde",
    "unmute": "desilenciar|quitar silencio",
    "lock": "bloquear|bloquear mesa",
    "unlock": "desbloquear|desbloquear mesa",
}
_TERMS = {
    # Settings, and their values.
    "verbosity": "detalle|verbosidad",
    "brief": "breve|corto",
    "normal": "normal",
    "full": "completo|completa",
    "choices": "alternativas",
    "cards": "cartas|cartas cada uno|cartas por jugador",
    "words": "palabras",
    "codes": "códigos",
    "width": "ancho|anchura",
    "sort": "orden|ordenar",
    "suit": "palo|palos|por palo",
    "rank": "valor|valores|por valor|número",
    "pace": "pausa|ritmo",
    "bell": "timbre|campana",
    "turn": "turno|mi turno",
    "sound": "sonido|sonidos",
    "speech": "voz|habla",
    "rate": "velocidad|velocidad de voz|velocidad de la voz|voz velocidad",
    "auto": "auto|automático",
    "wait": "espera|esperar",
    "language": "idioma|lengua",
    "name": "nombre",
    "braille": "braille",
    "on": "sí|activado|activada|activar|encendido",
    "off": "no|desactivado|desactivada|desactivar|apagado",
    "default": "por defecto|predeterminado",
    # The options of a game, and their values. Rules, draw and seed are commands too.
    "level": "nivel|niveles|dificultad",
    "beginner": "principiante|fácil",
    "standard": "estándar|intermedio|medio",
    "expert": "experto|experta|difícil",
    "classic": "clásicas|clásica|clásico",
    "rounds": "rondas",
    "table": "mesa",
    "switch": "Switch",
    "mau-mau": "Mau-Mau|maumau",
    "players": "jugadores|jugadoras",
    "until": "hasta poder|hasta poder jugar|hasta",
    "three": "tres",
    "one": "una|uno",
    "computers": "ordenadores|ordenador|computadoras|computadora|rivales|rival|máquinas|"
    "bots|oponentes",
    "points": "puntos",
    "target": "meta|objetivo|jugar a",
    "hands": "manos|mano",
    "pack": "baraja",
    "deal": "reparto|repartir",
    "house": "variantes|variante|casa|reglas de la casa",
    "humans": "humanos|humano|personas",
    "names": "nombres",
    "setup": "posición",
    "stock": "mazo",
    "only": "solo",
    "exactly": "exactamente",
    "hints": "pistas",
    "private": "privada|privado",
    # House rules.
    "wild": "comodín|comodines",
    "draw-two": "roba-dos|roba 2|robar dos|robar 2|más dos|chupa dos|hace robar dos|"
    "hace robar 2|hacen robar dos|hacen robar 2|roban dos|roban 2|hace robar|"
    "hacen robar",
    "draw-three": "roba-tres|roba 3|robar tres|robar 3|hace robar tres|hace robar 3|"
    "hacen robar tres|hacen robar 3|roban tres|roban 3",
    "draw-four": "roba-cuatro|roba 4|robar cuatro|robar 4|más cuatro|chupa cuatro|"
    "hace robar cuatro|hace robar 4|hacen robar cuatro|hacen robar 4|"
    "roban cuatro|roban 4",
    "draw-five": "roba-cinco|roba 5|robar cinco|robar 5|hace robar cinco|hace robar 5|"
    "hacen robar cinco|hacen robar 5|roban cinco|roban 5",
    "skip": "salto|saltar|salta|pierde turno|pierde el turno|saltan|salta el turno|salta turno",
    "reverse": "reversa|invertir|invierte|cambio de sentido|cambia el sentido|"
    "cambian el sentido|invierten",
    "again": "turno-extra|repite|repetir",
    "free-draw": "robo-libre",
    "multiple": "múltiple|varias",
    "last-card": "última-carta",
    "none": "ninguna|ninguno",
    "no": "sin|no",
    # Rule sets, and the options and house rules that they are made of.
    "sto-odno": "Sto Odno",
    "huit-americain": "Ocho americano|huit américain",
    "mau-mau-brasil": "Mau-Mau brasileño|mau-mau-brasil",
    "pesten": "Pesten",
    "tschau-sepp": "Tschau Sepp",
    "ocho-loco": "Ocho loco",
    "dernier": "Dernier",
    "difference": "diferencia",
    "others": "ajenos|de los demás",
    "own": "propios",
    "refill": "rebarajar",
    "draw-one": "roba-una|roba 1|hace robar una|hacen robar una",
    "cancel-any": "anula-todo|anulan todo",
    "previous-draws": "anterior-roba|el anterior roba",
    "cover": "cubrir|tapar|hay que cubrir",
    "reverse-skips": "reversa-salta",
    "single-wild": "comodín-único|sin comodín sobre comodín|no jota sobre jota|sin jota sobre jota",
    "plain-finish": "final-normal|terminar con carta normal",
    "penalty-keeps-turn": "castigo-conserva-turno|jugar tras el castigo",
    "exact-reset": "reinicio-exacto",
    "wild-finish": "premio-final",
    "stack": "acumular|acumulación",
    "same": "iguales|igual",
    "any": "cualquiera|todas",
    "games": "juegos",
    "no-stacking": "no se acumulan|no se acumula|sin acumular",
    "with-jokers": "con jokers|con comodines",
    "no-jokers": "sin jokers",
    "with-refill": "con rebarajar",
    "no-refill": "sin rebarajar",
    # Topics of rules and help.
    "playing": "juego|jugar",
    "drawing": "robo|robar|pasar",
    "scoring": "puntuación|puntaje",
    "blocked": "bloqueo",
    "tips": "consejos|estrategia|trucos",
    "letters": "letras",
    "keys": "teclas|atajos",
    "settings": "ajustes",
    "sounds": "sonidos|sonido",
    "pile": "pila|montón|pozo|descarte",
    "par": "par",
    # Whom a game was against, in the stats.
    "mixed": "varios niveles",
    "people": "personas",
    # After play, save, load and set.
    "best": "la mejor|mejor",
    "all": "todas|todos|todo",
    "both": "ambas|ambos|las dos|los dos",
    "replace": "reemplazar|remplazar|sobrescribir",
    "to": "a|como",
    "game": "partida|juego",
    "packs": "barajas|mazos",
    "jokers": "comodines",
    "seconds": "segundos|segundo",
    "for": "para|entre|a|de|somos",
}
_NUMBERS = (
    "uno|una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciséis diecisiete dieciocho diecinueve veinte"
)

VOCABULARY = Vocabulary(
    commands=_COMMANDS,
    terms=_TERMS,
    # "En" alone is the code of English, so it is part of each name.
    languages={
        "en": "inglés|en inglés",
        "es": "español|castellano|en español|en castellano",
        "fr": "francés|en francés",
        "de": "alemán|en alemán",
        "it": "italiano|en italiano",
        "pt": "portugués|en portugués",
        "ru": "ruso|en ruso",
    },
    numbers=dict(enumerate(_NUMBERS.split(), 1))
    | {30: "treinta", 32: "treinta y dos", 40: "cuarenta", 50: "cincuenta", 52: "cincuenta y dos"}
    | {64: "sesenta y cuatro", 100: "cien", 104: "ciento cuatro", 200: "doscientos"},
    ranks={
        1: "as|ases",
        2: "doses",
        3: "treses",
        4: "cuatros",
        5: "cincos",
        6: "seises",
        7: "sietes",
        8: "ochos",
        9: "nueves",
        10: "dieces",
        11: "jota|jotas|sota|sotas|jack|valet|una jota|una sota|una j",
        12: "reina|reinas|dama|damas|caballo|caballos|reyna|una reina|una dama|una q",
        13: "rey|reyes|rei|una k",
        14: "joker|jokers|jókeres|comodín",
    },
    suits=(
        "tréboles|trébol|bastos|basto|trevoles",
        "diamantes|diamante|rombos|rombo|oros|oro",
        "corazones|corazón|copas|copa|corasones|una copa",
        "picas|pica|piques|pique|espadas|espada|una pica|una espada",
    ),
    # As printed on the cards: reina and rey share an initial, and dama has that of diamantes.
    rank_letters={1: "a", 11: "j", 12: "q", 13: "k"},
    suit_letters="tdcp",
    of="de",
    naming="pido|pide|pedir|pidiendo|elijo|elige|elegir|eligiendo|cambio|cambia|cambiar|"
    "cambiando|cambio de palo|escojo|escoger|que sea|que sean|a|palo|para|con",
    fillers="el|la|los|las|un|una carta|una de|mi|mis|y|luego|carta|cartas",
    # "Una" alone is the call, so as an article it is part of each card word.
    call="última|última carta|mau|mau mau|uno|me queda una|me queda una carta|voy por una|una|"
    "avisando de la última carta",
    black="negro|negra|negros|negras",
    red="rojo|roja|rojos|rojas",
    please="por favor|porfa|porfavor|porfis",
    thanks="gracias|muchas gracias",
    negations="en vez de|en lugar de|no|ni|nunca|jamás|tampoco|sin|nada de|excepto|"
    "salvo|menos|para nada",
    save_as="como|con el nombre|con el nombre de",
    intending="yo|quiero|quisiera|me gustaría|voy a|vamos a|vale|ok|bueno|ahora|"
    "te aconsejo|conviene|pues|entonces|venga|sí",
    padding="carta|cartas|partida|juego|turno|turnos|jugada|jugadas|mesa|comandos|como|número|"
    "esta|esa|con|de|del|a|al|en|sobre|que sigo|que seguimos|sigo|seguimos|luego sigo|"
    "mañana sigo|luego seguimos|para luego|para después|más tarde|otro día|mañana",
    option_fillers="partida|juego|y|e|con|el|la|los|las|a|al|de|del|en|por|contra|para",
    yes="sí|s|vale|claro|ok|dale|de acuerdo|claro que sí|eso es",
    no="no|n",
    sound_alikes={1: "has|haz|az|uno", 2: "tos", 10: "dies", 12: "cu", 13: "ka"},
)
