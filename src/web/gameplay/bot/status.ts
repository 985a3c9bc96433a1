import { signal } from "@preact/signals";

/** True from when the bot's code could not be fetched or run, until it next answers. */
export const botFailed = signal(false);
