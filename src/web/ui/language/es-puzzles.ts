import type { enPuzzles } from "./en-puzzles.ts";

export const esPuzzles: typeof enPuzzles = {
  puzzles: {
    heading: "Puzles",
    offer: "¿Primera vez?",
    offerMore: "Lecciones",
    pack: "Serie",
    packs: {
      lessons: "Lecciones",
      patio: "Patio",
      fountain: "Fuente",
      garden: "Jardín",
      gallery: "Galería",
      tower: "Torre",
      palace: "Palacio",
      versus: "Duelo",
    },
    progress: (solved, all) => `Resueltos: ${solved} de ${all}`,
    solved: "resuelto",
    next: "Siguiente",
    tryAgain: "Otra vez",
    showSolution: "Solución",
    hintColumn: (column) => `Pista: columna ${column}. Pide otra para ver la jugada.`,
    noHelp: {
      none: "Sin solución",
      wrongTurn: "Desde aquí no hay solución: deshaz una jugada",
      tooLarge: "Demasiado grande para resolverlo",
      failed: "No se ha podido cargar",
    },
    lessons: {
      move: {
        name: "Mover",
        task: "Suelta cada pieza en el hueco de su color.",
        moral: "Tres o más iguales en línea desaparecen.",
      },
      cycle: {
        name: "Rotar",
        task: "Rota hasta que la roja quede abajo, y suéltala.",
        moral: "Cualquiera de las tres joyas puede ir abajo.",
      },
      diagonal: {
        name: "Diagonales",
        task: "Sigue la cuesta amarilla un escalón más.",
        moral: "Las diagonales cuentan, y son las que más se escapan.",
      },
      longLines: {
        name: "Cuatro y cinco",
        task: "Tapa el hueco de la fila azul, y luego el de la verde.",
        moral: "Una línea de cuatro puntúa doble, y una de cinco, triple.",
      },
      chainOfTwo: {
        name: "Cadena de dos",
        task: "Elimina las rojas y mira dónde caen las verdes.",
        moral: "Si al caer forman otra línea, también desaparecen: eso es una cadena.",
      },
      chainOfThree: {
        name: "Cadena de tres",
        task: "La roja, abajo otra vez. La azul hará falta al final.",
        moral: "Deja una línea a punto, y haz que otra la complete.",
      },
      magic: {
        name: "La pieza mágica",
        task: "Elimina todas las joyas del color sobre el que cae. Prueba con la morada.",
        moral: "Apunta la magia al color que separa a los demás.",
      },
      blocking: {
        name: "Bloquear",
        task: "Suelta la pieza para cargar la barra. Caracol va a golpear: espera al aviso ▲ y ataca antes de que suban las filas.",
        moral:
          "Atacar también defiende: cada fila tuya bloquea dos de las que te han llegado, y las que sobran se envían.",
      },
      saving: {
        name: "Ahorrar",
        task: "Con seis filas ganas. Suelta cuatro piezas para tener cuatro cargas, y ataca solo entonces.",
        moral: "Cuatro cargas de una en una dan cuatro filas; todas juntas, seis. Ahorrar compensa.",
      },
      danger: {
        name: "Fuera de peligro",
        task: "No cabe nada bajo el borde. Solo te salva una línea: busca las rojas.",
        moral:
          "El borde solo cuenta al final: una línea por encima también te salva. Esta era la última lección; ahora, los puzles.",
      },
    },
  },
};
