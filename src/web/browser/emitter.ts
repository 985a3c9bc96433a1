import type { Dispose } from "./dispose.ts";

export interface Emitter<Event> {
  emit(event: Event): void;
  on(listener: (event: Event) => void): Dispose;
}

export function createEmitter<Event = void>(): Emitter<Event> {
  const listeners = new Set<(event: Event) => void>();
  return {
    emit(event) {
      for (const listener of listeners) listener(event);
    },
    on(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
