import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** Shown over every screen. Code that loads on demand sets it, so that the page need not import that code. */
export const notice = signal<ComponentType | null>(null);
