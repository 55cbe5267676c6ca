"""What Italian players type or dictate."""

from ...vocabulary import Vocabulary

# No command is a, e, i or "di", which start or join the names of cards.
_COMMANDS = {
    "play": "gioca|giocare|gioco|butta|buttare|butto|cala|calare|calo|metti|mettere|metto|"
    "scarta|scartare|scarto|tira|tirare|tiro",
    "draw": "pesca|p|pescare|pesco",
    "pass": "passa|s|passare|passo|passo la mano",
    "undo": "annulla|z|annullare|annullo|torna indietro|torno indietro|torniamo indietro",
    "cancel": "revoca|revocare|revoco|lascia stare|lascia perdere",
    "hint": "consiglio|g|suggerimento|consigliami|cosa gioco|che gioco|cosa faccio|"
    "che faccio|cosa devo giocare|cosa mi consigli",
    "why": "perché|spiega|spiegami|spiegare",
    "review": "analisi|analizza|analizzare",
    "hand": "mano|m|carte|cosa ho|cos'ho|cosa ho in mano|che carte ho|quante carte ho|quante ne ho",
    "top": "cima|c|in cima|carta in cima|cosa c'è in cima|cosa c'è in tavola|che carta c'è|"
    "che seme è|che seme c'è|qual è il seme",
    "moves": "opzioni|o|mosse|cosa posso giocare|cosa posso fare|a chi tocca|tocca a me|"
    "di chi è il turno",
    # So a lone q, typed for the Q printed on a queen, never plays a diamond.
    "counts": "quante|q|conta|conteggio|quante carte restano|quante ne restano|"
    "quante ne ha|quante carte ha|quante carte ha Anne|quante carte hanno|"
    "quante carte hanno gli altri",
    "status": "stato|situazione",
    "score": "punti|t|punteggio|punteggi|totale|chi vince|chi sta vincendo|classifica|"
    "quanti punti|quanti punti ho",
    "played": "scarti|uscite|carte uscite|giocate|carte giocate|cosa è uscito",
    "unseen": "nascoste|carte nascoste|non viste|mancanti",
    "lacks": "vuoti|vuoto",
    "history": "cronologia|storia|storico|ultima mossa|ultime mosse|cosa ha giocato|cos'ha giocato",
    "repeat": "ripeti|r|ripetere|puoi ripetere|ripetilo|ridillo|non ho sentito|come hai detto",
    "rules": "regole|regola|regolamento",
    # "Seme" is a suit.
    "seed": "numero|numero di partita|numero della partita",
    "stats": "statistiche|statistica",
    "files": "cartelle|file",
    "tutorial": "tutorial|lezione",
    "leave": "lascia|lasciare|lascio|abbandona|abbandonare|abbandono",
    "new": "nuova|nuovo",
    "daily": "giornaliera|partita del giorno",
    "resign": "arrenditi|arrendersi|mi arrendo",
    "save": "salva|salvare|salvo|salvami|salviamo",
    "load": "carica|caricare|carico",
    "delete": "elimina|eliminare|elimino|cancella|cancellare",
    "set": "imposta|impostare|imposto|impostazioni",
    "help": "aiuto|aiutami|guida|istruzioni",
    "quit": "esci|uscire|esco",
    # At a server.
    "host": "crea|creare|creo|apri tavolo|apri un tavolo",
    "tables": "tavoli",
    "join": "entra|entrare|entro|unisciti|mi unisco|siediti|mi siedo",
    "start": "inizia|iniziare|iniziamo|comincia|cominciare|avvia",
    "rematch": "rivincita|un'altra partita|gioca ancora",
    "watch": "guarda|guardare|guardo|osserva|osservare|assisti",
    "who": "chi|chi c'è",
    "say": "parla|parlare|dire|dico",
    "chat": "messaggi|chat",
    "mute": "silenzia|silenziare",
    "standin": "sostituisci|sostituire",
    "kick": "espelli|espellere",
    "allow": "ammetti|ammettere|riammetti",
    "away": "assente|torno subito",
    "back": "presente|eccomi|rieccomi",
    "tell": "sussurra|sussurrare",
    "reply": "rispondi|rispondere",
    "unmute": "riattiva|riattivare",
    "lock": "blocca|bloccare",
    "unlock": "sblocca|sbloccare",
}
_TERMS = {
    # Settings, and their values.
    "verbosity": "dettaglio|verbosità|prolissità",
    "brief": "breve",
    "normal": "normale",
    "full": "completo|completa",
    "choices": "scelte",
    "cards": "carte|sulle carte|carte a testa|carte ciascuno",
    "words": "parole",
    "codes": "sigle|codici",
    "width": "larghezza",
    "sort": "ordine|ordina|ordinamento",
    "suit": "seme|semi|per seme",
    "rank": "valore|valori|per valore",
    "pace": "pausa|ritmo|secondi",
    "bell": "campanello",
    "turn": "turno|mio turno",
    "sound": "suoni|suono",
    "speech": "voce|sintesi vocale",
    "rate": "velocità|velocità della voce|voce velocità",
    "auto": "auto|automatico|automatica",
    "wait": "attesa|attendi",
    "language": "lingua",
    "name": "nome",
    "braille": "braille",
    "on": "sì|attivo|attiva|attivi|acceso|accesi|attivato|attivati",
    "off": "no|disattivo|disattiva|disattivi|spento|spenti|disattivato|disattivati",
    "default": "predefinito|predefinita|predefiniti|predefinite",
    # The options of a game, and their values. Rules, draw and seed are commands too.
    "level": "livello|livelli|difficoltà",
    "beginner": "principiante|facile",
    "standard": "medio|intermedio|standard",
    "expert": "esperto|esperta|difficile",
    "classic": "classiche|classica|classico",
    "rounds": "giri",
    "table": "tavolo",
    "switch": "Switch",
    "mau-mau": "Mau-Mau|maumau",
    "players": "giocatori|giocatrici",
    "until": "a oltranza|oltranza",
    "three": "tre",
    "one": "una|uno",
    "computers": "computer|avversari|avversario|bot",
    "points": "punti",
    "target": "traguardo|obiettivo|fino a|fino ai",
    "hands": "mani|mano",
    "pack": "mazzo",
    "deal": "distribuisci|distribuzione",
    "house": "varianti|variante|regole della casa",
    "humans": "umani|umano|persone",
    "names": "nomi",
    "setup": "posizione",
    "stock": "tallone",
    "only": "solo",
    "exactly": "esattamente",
    "hints": "consigli|suggerimenti",
    "private": "privato|privata",
    # House rules.
    "wild": "jolly|matta|matte",
    "draw-two": "pesca-due|pesca 2|più due|più 2|fa pescare due|fa pescare 2|"
    "fanno pescare due|fanno pescare 2|fa pescare|fanno pescare",
    "draw-three": "pesca-tre|pesca 3|fa pescare tre|fa pescare 3|fanno pescare tre|fanno pescare 3",
    "draw-four": "pesca-quattro|pesca 4|più quattro|più 4|fa pescare quattro|fa pescare 4|"
    "fanno pescare quattro|fanno pescare 4",
    "draw-five": "pesca-cinque|pesca 5|fa pescare cinque|fa pescare 5|fanno pescare cinque|"
    "fanno pescare 5",
    "skip": "salto|salta|salta turno|salta il turno|stop|fa saltare il turno|"
    "fanno saltare il turno",
    "reverse": "inversione|inverti|cambio giro|inverte|inverte il giro|cambia giro|cambia il giro",
    "again": "rigioca|turno extra",
    "free-draw": "pesca-libera",
    "multiple": "multiple|più carte",
    "last-card": "ultima-carta",
    "none": "nessuna|nessuno",
    "no": "senza|no",
    # Rule sets, and the options and house rules that they are made of.
    "sto-odno": "Sto Odno",
    "huit-americain": "Huit américain",
    "mau-mau-brasil": "Mau-Mau brasiliano|mau-mau-brasil",
    "pesten": "Pesten",
    "tschau-sepp": "Tschau Sepp",
    "ocho-loco": "Ocho Loco",
    "dernier": "Dernier",
    "difference": "differenza",
    "others": "altrui",
    "own": "propri",
    "refill": "rimescola|rimescolare",
    "draw-one": "pesca-una|fa pescare una|fanno pescare una|più 1",
    "cancel-any": "annulla-tutto|annullano tutto",
    "previous-draws": "precedente-pesca|il precedente pesca",
    "cover": "coprire|copri|da coprire",
    "reverse-skips": "inversione-salta",
    "single-wild": "niente-doppio-cambio|niente jolly su jolly|niente fante su fante|"
    "no fante su fante",
    "plain-finish": "chiusura-semplice|chiudere con una carta normale",
    "penalty-keeps-turn": "penalità-senza-salto|giocare dopo la penalità",
    "exact-reset": "azzeramento",
    "wild-finish": "premio-chiusura",
    "stack": "cumulo|cumulare",
    "same": "uguali|uguale",
    "any": "qualsiasi",
    "games": "giochi",
    "no-stacking": "non si cumulano|non si sommano|senza cumulo",
    "with-jokers": "con i jolly|con i joker|con joker",
    "no-jokers": "senza joker|senza i jolly",
    "with-refill": "con rimescola",
    "no-refill": "senza rimescolare",
    # Topics of rules and help.
    "playing": "gioco|giocare",
    "drawing": "pescata|pesca|pescare|passare",
    "scoring": "punteggio",
    "blocked": "blocco|stallo",
    "tips": "strategia|consigli",
    "letters": "lettere",
    "keys": "tasti",
    "settings": "impostazioni",
    "sounds": "suoni|suono",
    "pile": "pila|pozzo",
    "par": "par",
    # Whom a game was against, in the stats.
    "mixed": "livelli misti",
    "people": "persone",
    # After play, save, load and set.
    "best": "la migliore|migliore",
    "all": "tutte|tutti|tutto",
    "both": "entrambe|entrambi|tutte e due|tutti e due",
    "replace": "sovrascrivi|sovrascrivere",
    "to": "a|su|come",
    "game": "partita|gioco",
    "packs": "mazzi|mazzi di carte",
    "jokers": "jolly|matte",
    "seconds": "secondi|secondo",
    "for": "in|a|per|siamo in",
}
_NUMBERS = (
    "uno|una due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici "
    "quindici sedici diciassette diciotto diciannove venti"
)

VOCABULARY = Vocabulary(
    commands=_COMMANDS,
    terms=_TERMS,
    languages={
        "en": "inglese|in inglese",
        "es": "spagnolo|spagnola|in spagnolo",
        "fr": "francese|in francese",
        "de": "tedesco|tedesca|in tedesco",
        "it": "italiano|italiana|in italiano",
        "pt": "portoghese|in portoghese",
        "ru": "russo|russa|in russo",
    },
    numbers=dict(enumerate(_NUMBERS.split(), 1))
    | {30: "trenta", 32: "trentadue", 40: "quaranta", 50: "cinquanta", 52: "cinquantadue"}
    | {64: "sessantaquattro", 100: "cento", 104: "centoquattro", 200: "duecento"},
    ranks={
        1: "asso|assi",
        11: "fante|fanti|jack|gobbo",
        12: "donna|donne|regina|regine",
        13: "re|kappa",
        14: "joker|jolly",
    },
    suits=(
        "fiori|fiore|bastoni",
        "quadri|quadro|denari|ori",
        "cuori|cuore|coppe",
        "picche|picca|spade",
    ),
    # Fiori has the initial of fante, and quadri the queen's Q. A lone r is ripeti.
    rank_letters={1: "a", 11: "j", 12: "d", 13: "k|r"},
    suit_letters="fqcp",
    of="di",
    naming="chiamo|chiama|chiamare|chiamando|scelgo|scegli|scegliere|scegliendo|chiedo|chiedi|"
    "cambio|cambia|cambiare|cambiando|dichiaro|a|in|seme|per",
    # In "giocare a mau mau", the "a" is no ace.
    fillers="il|lo|la|l|i|gli|le|un|una|mio|mia|miei|mie|e|ed|poi|carta|carte|a mau mau",
    call="ultima|ultima carta|dichiaro ultima|dichiaro ultima carta|dichiarando l'ultima carta|"
    "mau|mau mau|uno",
    black="nero|nera|neri|nere",
    red="rosso|rossa|rossi|rosse",
    please="per favore|per piacere|per cortesia",
    thanks="grazie",
    negations="invece del|invece di|non|no|mai|né|neanche|nemmeno|neppure|mica|"
    "senza|tranne|eccetto|a parte",
    save_as="come|con nome|col nome|con il nome",
    intending="io|voglio|vorrei|ok|allora|ora|adesso|dai|va bene|sì|prova a",
    padding="carta|carte|partita|gioco|turno|turni|mossa|mosse|tavolo|comandi|come|numero|"
    "questa|quella|con|di|del|della|dell|a|al|all|in|su|sul|sulla|sull|"
    "dei|degli|delle|sui|sugli|sulle|dal mazzo|dal tallone|nel mazzo|nel tallone|dal gioco|"
    "dalla partita|un'altra carta|ultima mossa",
    option_fillers="partita|gioco|e|ed|con|il|lo|la|l|i|gli|le|a|al|all|di|da|del|dell|in|per|"
    "su|sul|sulla|sull|contro",
    yes="sì|s|certo|ok|va bene",
    no="no|n",
    # Dictation may hear "l'asso" and "l'otto" as one word.
    sound_alikes={1: "uno|lasso", 8: "lotto", 11: "gec|jek"},
    elisions="l|un|all|dell|sull|cos|com|qual|quest|quell",
)
