import { translated } from "./current.ts";

/** The words for saving, sharing and opening games, and for a storage that fails. */
export const fileWords = translated({
  en: {
    saveReplay: "Save replay",
    copyLink: "Copy a link",
    copied: "Copied",
    localLink:
      "This link works only on this machine. To share it, host the game, or start it with --host 0.0.0.0 and use the address that it prints.",
    copyByHand: "The browser would not copy this. Copy it from here:",
    refused: (name: string, cause: string) => `“${name}”: ${cause}. Nothing was changed.`,
    unreadable: "the browser could not read it",
    cannotImport: "Nothing was imported.",
    unknownGame:
      "This address names a game that is not saved in this browser. To share a game, copy the link of its replay.",
    damagedGame: "Its replay is missing or damaged. Its result, and your other games, are still kept.",
    faults: {
      full: "This browser’s storage is full. Free some room.",
      blocked: "This browser blocks the game’s storage.",
      lost: "The browser has closed the game’s database. If this lasts, reload the page.",
      otherTab: "Another tab has an older Columnas open. Close it.",
      newer: "A newer release of Columnas has taken over your games. Reload the page to get it.",
    },
    notSaved: "Your latest play is not saved yet; the game keeps trying.",
    notKept: "Your games may last only until you leave the page.",
  },
  es: {
    saveReplay: "Guardar repetición",
    copyLink: "Copiar un enlace",
    copied: "Copiado",
    localLink:
      "Este enlace solo sirve en este equipo. Para compartirlo, aloja el juego, o arráncalo con --host 0.0.0.0 y usa la dirección que indique.",
    copyByHand: "El navegador no ha podido copiarlo. Cópialo de aquí:",
    refused: (name, cause) => `«${name}»: ${cause}. No se ha cambiado nada.`,
    unreadable: "el navegador no ha podido leerlo",
    cannotImport: "No se ha importado nada.",
    unknownGame:
      "Esta dirección es de una partida que no está guardada en este navegador. Para compartir una partida, copia el enlace de su repetición.",
    damagedGame: "Su repetición falta o está dañada. Su resultado y tus demás partidas se conservan.",
    faults: {
      full: "El almacenamiento del navegador está lleno. Libera espacio.",
      blocked: "Este navegador bloquea el almacenamiento del juego.",
      otherTab: "Otra pestaña tiene abierto un Columnas más antiguo. Ciérrala.",
      lost: "El navegador ha cerrado la base de datos del juego. Si sigue así, recarga la página.",
      newer:
        "Una versión posterior de Columnas se ha hecho cargo de tus partidas. Recarga la página para usarla.",
    },
    notSaved: "Lo último que has jugado aún no está guardado; el juego sigue intentándolo.",
    notKept: "Puede que tus partidas solo duren hasta que salgas de la página.",
  },
});
