// Why a link, a file or a position is refused. These words are fetched with the screens that say so.

import { FILE_CAUSES } from "../../../formats/file-error.ts";
import { LINK_CAUSES } from "../../../formats/link-causes.ts";
import { POSITION_CAUSES } from "../../../formats/position-error.ts";
import { translated } from "./current.ts";

export const en = { badLink: LINK_CAUSES, fileCauses: FILE_CAUSES, positionCauses: POSITION_CAUSES };

export const es: typeof en = {
  badLink: {
    garbled: () => "Está cortado o dañado. Prueba a copiarlo entero otra vez.",
    unknownKey: (key) =>
      `${key} no forma parte de un enlace: usa mode, seed, level, skill, scene, lang, position, replay, race o una opción del modo.`,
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
    raceOfMatch: () => "Su repetición es de un duelo, y solo se puede correr contra una partida de un pozo.",
    alreadyOver: () => "Las jugadas de la posición acaban la partida, así que no queda nada por jugar.",
    goalWithoutPieces: () => "La posición tiene un objetivo, pero ninguna pieza con la que cumplirlo.",
  },
  fileCauses: {
    empty: () => "no tiene contenido",
    tooLarge: (limit) => `supera el límite de ${limit}`,
    unpacksTooLarge: (limit) => `al descomprimirse supera el límite de ${limit}`,
    tooLong: () => "la partida supera el límite de 24 horas",
    foreign: () => "no es una repetición ni una copia de Columnas",
    isBackup: () => "es una copia de seguridad, no una repetición",
    isReplay: () => "es una repetición, no una copia de seguridad",
    cutShort: () => "le falta una parte o tiene daños",
    newer: (version) => `es de una versión posterior (formato ${version}); actualiza Columnas`,
    badField: (field) => `se ha editado o dañado: ${field} falta o no es válido`,
    edited: () => "se ha editado o dañado: su suma de control no coincide",
    wrongResult: () => "se ha editado o dañado: sus jugadas no dan el resultado o la duración que indica",
  },
  positionCauses: {
    tooLarge: () => "el texto supera el límite de 1 MiB",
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

export const causes = translated({ en, es });
