/** Removes a listener, or stops whatever was started. */
export type Dispose = () => void;

export function disposeAll(...disposers: Dispose[]): Dispose {
  return () => {
    for (const dispose of disposers) dispose();
  };
}

type PageEvents = WindowEventMap & Pick<DocumentEventMap, "visibilitychange" | "fullscreenchange">;

/** Listens on the window, to which the document's events bubble too. */
export function listen<Name extends keyof PageEvents>(
  name: Name,
  listener: (event: PageEvents[Name]) => void,
  options?: AddEventListenerOptions,
): Dispose {
  const handle = listener as EventListener;
  window.addEventListener(name, handle, options);
  return () => window.removeEventListener(name, handle, options);
}

export function onPageHidden(listener: () => void): Dispose {
  return listen("visibilitychange", () => {
    if (document.hidden || document.visibilityState === "hidden") listener();
  });
}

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
