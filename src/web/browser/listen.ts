import type { Dispose } from "./dispose.ts";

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
