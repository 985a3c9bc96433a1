// Este código está mal a propósito. docs/guia.md explica en qué falla.
import { borrar, caer, DIRECCIONES, type Tablero, trioDesde } from "./columnas.ts";

export function primerIntento(tablero: Tablero): Tablero {
  for (const [x, columna] of tablero.entries()) {
    for (let y = 0; y < columna.length; y++) {
      for (const direccion of DIRECCIONES) {
        const trio = trioDesde(tablero, x, y, direccion);
        if (trio) tablero = borrar(tablero, trio);
      }
    }
  }
  return caer(tablero);
}
