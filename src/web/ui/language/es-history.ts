import type { enHistory } from "./en-history.ts";

export const esHistory: typeof enHistory = {
  moreModes: {
    about: {
      classic: "Un pozo ancho, cada vez más rápido",
      original: "Un pozo ancho y sin prisas",
      daily: "Los mismos tres minutos para todos; cuenta tu mejor intento",
    },
    streak: (days) => `Racha: ${days} ${days === 1 ? "día" : "días"}`,
    tryNumber: (number) => `Intento ${number}`,
    dailyBest: (score, number) => `Lo mejor de hoy: ${score}, en el intento ${number}`,
    play: "Jugar",
    options: {
      players: "Jugadores",
      level: "Nivel",
      skill: "Pareja",
      rows: "Filas",
      width: "Ancho",
      height: "Alto",
      gravity: "Gravedad",
      colours: "Colores",
      magic: "Pieza mágica",
      speed: "Velocidad",
      firstHandicap: "Desventaja: filas de ladrillo",
      secondHandicap: "Desventaja: filas de ladrillo",
    },
    friend: "Otra persona",
    bot: "El bot",
    rowsASecond: (rows) => `${rows} filas/s`,
  },

  records: {
    heading: "Récords",
    mode: "Modo",
    watch: (game) => `Ver: ${game}`,
    newer: "Más recientes",
    older: "Anteriores",
    range: (from, to, all) => `${from}–${to} de ${all}`,
    backUp: "Haz una copia",
    backUpWhy: "El navegador puede borrar tus partidas",
    copyOf: (mode) => `${mode} (copia)`,
    changedRules: "Reglas cambiadas",
  },
};
