/** Whatever binds a listener returns its undoing. */
export type Undo = () => void;

type PageEvents = WindowEventMap & Pick<DocumentEventMap, "visibilitychange" | "fullscreenchange">;

/** Listens on the window, to which the document's events bubble too. */
export function listen<Name extends keyof PageEvents>(
  name: Name,
  listener: (event: PageEvents[Name]) => void,
  options?: { readonly passive: boolean },
): Undo {
  const handle = listener as EventListener;
  window.addEventListener(name, handle, options);
  return () => window.removeEventListener(name, handle);
}

export function undoAll(...undos: Undo[]): Undo {
  return () => {
    for (const undo of undos) undo();
  };
}
