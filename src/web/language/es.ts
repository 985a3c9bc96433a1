import type { Messages } from "./en.ts";
import { esCoach } from "./es-coach.ts";
import { esFileCauses, esHistory } from "./es-history.ts";
import { esOnline } from "./es-online.ts";
import { esPuzzles } from "./es-puzzles.ts";
import { esSettings } from "./es-settings.ts";
import { esVersus } from "./es-versus.ts";

export const es: Messages = {
  languageName: "Español",
  tagline: "Junta tres. Desata una cadena.",
  back: "Volver",
  modes: {
    classic: "Clásico",
    original: "Original",
    arcade: "Arcade",
    flash: "Relámpago",
    "time-trial": "Contrarreloj",
    daily: "Diario",
    doubles: "Dobles",
    custom: "A medida",
    practice: "Práctica",
    "versus-cpu": "Duelo",
    "versus-local": "Dos jugadores",
    "versus-online": "En línea",
    "versus-lesson": "Lección",
    puzzle: "Puzle",
  },

  title: {
    about: {
      classic: "Un pozo ancho, cada vez más rápido",
      original: "Un pozo ancho y sin prisas",
      arcade: "Un pozo estrecho y la pieza mágica",
    },
    pace: "Ritmo",
    paces: { classic: "Normal", original: "Original" },
    moreModes: "Más modos",
    continue: "Continuar",
    startLevel: "Nivel inicial",
    howToPlay: "Cómo se juega",
    choose: "elegir",
    change: "cambiar",
    play: "jugar",
  },

  howToPlay: {
    lines: "Haz una línea",
    linesText: "Tres o más joyas iguales desaparecen: en horizontal, en vertical o en diagonal.",
    chains: "Encadena",
    chainsText: "Las joyas de encima caen y pueden formar otra línea. Cada paso vale más.",
    magic: "Usa la magia",
    magicText: "En Arcade, la pieza mágica elimina todas las joyas del color sobre el que cae.",
    rim: "No te pases",
    rimText: "La partida termina si queda una joya por encima de la línea de puntos.",
    controls: "Controles",
  },

  commands: {
    move: "Mover",
    left: "A la izquierda",
    right: "A la derecha",
    cycleUp: "Rotar",
    cycleDown: "Rotar al revés",
    softDrop: "Bajar rápido",
    hardDrop: "Soltar",
    restart: "Reiniciar (mantener)",
    pause: "Pausa",
    undo: "Deshacer",
    redo: "Rehacer",
    hint: "Pista",
    attack: "Atacar",
    mute: "Silenciar",
  },
  gestures: {
    dragAcross: "Arrastra",
    tap: "Toca",
    dragDown: "Arrastra abajo",
    flickDown: "Desliza abajo",
    flickUp: "Desliza arriba",
  },
  keys: {
    ArrowLeft: "Flecha izquierda",
    ArrowRight: "Flecha derecha",
    ArrowUp: "Flecha arriba",
    ArrowDown: "Flecha abajo",
    Space: "Espacio",
    Enter: "Intro",
    Escape: "Esc",
    ShiftLeft: "Mayús izq.",
    ShiftRight: "Mayús der.",
    Backspace: "Retroceso",
    Delete: "Supr",
    Home: "Inicio",
    End: "Fin",
    PageUp: "Re Pág",
    PageDown: "Av Pág",
    padUp: "Cruceta arriba",
    padDown: "Cruceta abajo",
    padLeft: "Cruceta izquierda",
    padRight: "Cruceta derecha",
    cross: "Equis",
    circle: "Círculo",
    square: "Cuadrado",
    triangle: "Triángulo",
  },

  game: {
    well: "El pozo",
    score: "Puntos",
    level: "Nivel",
    jewels: "Joyas",
    next: "Siguiente",
    best: "Récord",
    toNextLevel: "Progreso hacia el siguiente nivel",
    chain: "Cadena",
    goal: "Objetivo",
    pieces: "Piezas",
    clearGoal: "Vacía el pozo",
    chainGoal: (steps) => (steps === 1 ? "Haz una línea" : `Haz una cadena de ${steps}`),
    restarting: "Reiniciando…",
  },

  news: {
    chain: (steps, points) => `Cadena de ${steps}, ${points} puntos.`,
    level: (level) => `Nivel ${level}.`,
    danger: "Una columna se acerca al borde.",
    points: (score) => `${score} puntos`,
  },

  pause: {
    heading: "En pausa",
    resume: "Continuar",
    restart: "Reiniciar",
    quit: "Salir",
    lostPad: "El mando se ha desconectado. Vuelve a conectarlo o sigue sin él.",
  },

  results: {
    endings: {
      timeUp: "Se acabó el tiempo",
      cleared: "¡Conseguido!",
      toppedOut: "Fin de la partida",
      won: "Victoria",
      solved: "¡Resuelto!",
      outOfPieces: "No quedan piezas",
    },
    newBest: "¡Nuevo récord!",
    longestChain: "Cadena más larga",
    time: "Tiempo",
    pace: "Piezas por segundo",
    place: "Puesto",
    placeOf: (place, games) => `${place} de ${games}`,
    unranked: "no cuenta",
    watch: "Ver repetición",
    copyResult: "Copiar resultado",
    retry: "otro intento",
    shared: (score, chain) => `${score} puntos, cadena más larga: ${chain}`,
    playAgain: "Jugar otra vez",
    menu: "Menú",
  },

  settings: esSettings,
  versus: esVersus,
  online: esOnline,
  padTyping: { add: "añadir", remove: "borrar", change: "cambiar la letra" },

  notLoaded: {
    heading: "Esta pantalla no se ha cargado",
    advice: "Comprueba la conexión y recarga la página cuando acabes la partida.",
  },

  ...esHistory,
  ...esCoach,
  ...esPuzzles,

  refusal: {
    headings: {
      link: "No se puede abrir este enlace",
      file: "No se puede abrir este archivo",
      game: "No se puede abrir esta partida",
      sharing: "Su enlace no se abriría",
    },
    menu: "Ir al menú",
  },

  badLink: {
    garbled: () => "Está cortado o dañado. Prueba a copiarlo entero otra vez.",
    unknownKey: (key) =>
      `${key} no forma parte de un enlace: usa mode, seed, level, skill, lang, position, replay o una opción del modo.`,
    repeatedKey: (key) => `${key} aparece dos veces.`,
    noMode: () => "No indica ningún modo ni ninguna posición.",
    notWithPosition: (key) => `${key} no puede acompañar a una posición, que ya trae el suyo.`,
    notWith: (key, other) => `${key} no puede acompañar a ${other}.`,
    notOneOf: (key, text, values) => `El valor de ${key} es ${text}, pero solo puede ser: ${values}.`,
    notInRange: (key, text, least, most) =>
      `El valor de ${key} es ${text}, pero debe ser un número entero entre ${least} y ${most}.`,
    badPosition: (line, cause) =>
      line === null ? `En la posición, ${cause}.` : `Línea ${line} de la posición: ${cause}.`,
    badReplay: (cause) => `No se puede ver su repetición: ${cause}.`,
    alreadyOver: () => "Las jugadas de la posición acaban la partida, así que no queda nada por jugar.",
    goalWithoutPieces: () => "La posición tiene un objetivo, pero ninguna pieza con la que cumplirlo.",
  },
  fileCauses: esFileCauses,
  positionCauses: {
    tooLarge: () => "el texto supera el límite de 1 MiB",
    notText: () =>
      "no es texto UTF-8, ni UTF-16 con su marca de orden de bytes; guarda el archivo como UTF-8",
    empty: () => "el texto está vacío: no tiene cabeceras ni filas",
    unknownHeader: (name) => `la cabecera ${name} no existe; son size, level, moves, pieces, goal y title`,
    repeatedHeader: (name, line) => `la cabecera ${name} está repetida; ya aparece en la línea ${line}`,
    missingColon: (name) => `a la cabecera ${name} le faltan los dos puntos`,
    lateHeader: (name) => `la cabecera ${name} aparece tras una fila; las cabeceras van encima del pozo`,
    badSize: (text) => `el tamaño ${text} no es ANCHOxALTO, entre 3x3 y 32x64`,
    badLevel: (text) => `el nivel ${text} no es un número entero entre 0 y 99`,
    badGoal: (text) => `el objetivo ${text} no es "clear", ni "chain N" con N entre 1 y 999`,
    longTitle: (length) => `el título tiene ${length} caracteres y el límite es 80`,
    badPiece: (text) => `${text} no es una pieza: escribe tres letras de entre R O Y G B P, o ***`,
    badMove: (text) =>
      `${text} no es una jugada: escribe tres letras de entre R O Y G B P, o ***, y luego @ y la columna, como en RGB@3`,
    columnOutside: (text, width) =>
      `la columna de ${text} queda fuera del pozo, que va de la 1 a la ${width}`,
    tooMany: (name) => `${name} supera el límite de 100.000 elementos`,
    unknownLetter: (letter) =>
      `la letra ${letter} no vale; cada casilla es R, O, Y, G, B o P, o un punto si está vacía`,
    badWidth: (cells) => `esta fila mide ${cells} de ancho, y un pozo mide entre 3 y 32`,
    unequalRow: (cells, width) => `esta fila mide ${cells} de ancho, pero el pozo mide ${width}`,
    tooManyRows: (rows, height) => `hay ${rows} filas, pero en el pozo solo caben ${height}`,
  },
};
