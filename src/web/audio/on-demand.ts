// Menus ask for their sounds here, so that they need none of the sound's code, which is fetched later.

import { createEmitter } from "../browser/events.ts";

export type MenuSound = "move" | "accept" | "effectsVolume" | "musicVolume";

export const menuSounds = createEmitter<MenuSound>();

export const playMenuSound = menuSounds.emit;
