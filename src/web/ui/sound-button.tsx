import { messages } from "../language/current.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { Icon } from "./icon.tsx";

export function SoundButton({ tabIndex }: { readonly tabIndex?: number }) {
  const { muted } = settings.value;
  return (
    <button
      type="button"
      class="button icon-button sound-button"
      aria-label={messages.value.commands.mute}
      aria-pressed={muted}
      tabIndex={tabIndex}
      onClick={() => changeSettings({ muted: !muted })}
    >
      <Icon name={muted ? "muted" : "sound"} />
    </button>
  );
}
