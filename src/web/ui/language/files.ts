import { translated } from "./current.ts";

/** The words for saving, sharing and opening files and links. */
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
  },
});
