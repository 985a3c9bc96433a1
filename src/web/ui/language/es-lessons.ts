import type { enLessons } from "./en-lessons.ts";

export const esLessons: typeof enLessons = {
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

  course: {
    heading: "Curso de cadenas",
    about: "Doce figuras, y ejercicios desde el pozo vacío",
    stages: { outline: "con plantilla", unaided: "sin ayuda", random: "piezas al azar" },
    followOutline: "Pon cada pieza sobre su silueta.",
    withRandom: (steps, pieces) =>
      `Ahora las piezas salen al azar. Haz una cadena de ${steps} con ${pieces} como mucho.`,
    drills: "Ejercicios: desde el pozo vacío",
    drill: (steps) => `Construye una cadena de ${steps}`,
    drillTask: (pieces) => `Tienes ${pieces} piezas. La lupa muestra la cadena en espera.`,
    drillMoral: "Busca una cadena de dos, deja libre su detonador y añade los pasos de uno en uno.",
    rate: (passed, tries, share) => `${passed} de ${tries}: ${share} %`,
    missed: "Cadenas perdidas",
    aboutMissed: "Cadenas que se escaparon en tus partidas. Cada una se queda hasta que la resuelvas.",
    toSolve: (count) => `Por resolver: ${count}`,
    searching: "Repasando tus últimas partidas…",
    noneMissed: "Ahora no hay ninguna. Juega una partida y vuelve.",
    shapes: {
      splitColumn: {
        name: "La columna partida",
        task: "Apila un color por encima y por debajo de una joya que vaya a desaparecer.",
        moral: "Elimina lo que las separa, y la columna se cierra.",
      },
      rowDrop: {
        name: "La fila que cae",
        task: "Deja una joya de una fila demasiado alta, sobre algo que vaya a desaparecer.",
        moral: "Una fila con una joya fuera de sitio es un paso en espera.",
      },
      rowPair: {
        name: "La pareja que cae",
        task: "Deja dos joyas de una fila demasiado altas, para que caigan juntas.",
        moral: "Una línea bajo la pareja baja las dos hasta la tercera.",
      },
      diagonalDrop: {
        name: "La diagonal que cae",
        task: "Deja una joya de una diagonal demasiado alta, sobre algo que vaya a desaparecer.",
        moral: "La diagonal se esconde bien: basta con que caiga una de sus joyas.",
      },
      diagonalPair: {
        name: "La escalera que baja",
        task: "Deja dos joyas de una diagonal demasiado altas, para que caigan en línea.",
        moral: "Dos joyas en escalón son una diagonal en espera.",
      },
      dump: {
        name: "Descartar una pieza",
        task: "Hay una cadena en espera, pero estas piezas no la desatan. Ponlas donde no estorben.",
        moral: "Reserva una columna para las piezas inútiles, lejos del detonador.",
      },
      tail: {
        name: "Un paso en la cola",
        task: "Hay una cadena de dos en espera. Añade joyas que su último paso deje en línea.",
        moral: "Mira qué cae tras el último paso, y prepárale una línea.",
      },
      diagonalTail: {
        name: "Cola en diagonal",
        task: "Hay una cadena de dos en espera. Haz que su último paso complete una diagonal.",
        moral: "Más de la mitad de los pasos de una cadena larga son diagonales: búscalas primero.",
      },
      head: {
        name: "Enterrar el detonador",
        task: "Tapa la casilla del detonador, para que antes tenga que caer otra línea.",
        moral: "Entierra el detonador bajo una línea nueva, y esa línea será el primer paso.",
      },
      twoTails: {
        name: "Cola tras cola",
        task: "Hay una cadena de dos en espera. Añade dos pasos al final sin tapar el detonador.",
        moral: "La cola es el extremo seguro: puedes desatar la cadena cuando quieras.",
      },
      twoHeads: {
        name: "Cabeza sobre cabeza",
        task: "Hay una cadena de dos en espera. Entierra su detonador, y luego el nuevo.",
        moral: "Cada cabeza nueva sube, así que vigila el borde.",
      },
      together: {
        name: "Todo junto",
        task: "Añade un paso en la cola, descarta una pieza, añade otro en la cabeza y desátala.",
        moral: "Con cada pieza, pregúntate: ¿cola, cabeza o descarte?",
      },
    },
  },
};
