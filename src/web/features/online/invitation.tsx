import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import type { Health } from "../../../online/api.ts";
import { formatRoomCode } from "../../../online/room-code.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { NoWrapFlags } from "../../ui/no-wrap-flags.tsx";
import { isOnLoopback, makeAddress, shareUrl } from "../../ui/router/address.ts";
import { request } from "./api.ts";
import { ownServer } from "./player.ts";
import { onlineWords } from "./words.ts";

/** The link, its code and its QR code. */
export function Invitation({ code }: { readonly code: string }) {
  const say = onlineWords.value;
  /** Where others can open the game, if this page's own address is no use to them. */
  const [sharedUrl, setSharedUrl] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (isOnLoopback())
      request<Health>(ownServer(), "GET", "health").then(
        (health) => setSharedUrl(health.sharedUrl),
        () => undefined,
      );
  }, []);
  const hash = makeAddress({ room: code });
  const link = sharedUrl ? sharedUrl + hash : shareUrl(hash);
  return (
    <section class="invitation" data-testid="invite" data-link={link}>
      <QrCode text={link} label={say.qrCode} />
      <div>
        <p class="label">{say.code}</p>
        <p class="room-code" translate={false}>
          {formatRoomCode(code)}
        </p>
        <CopyButton shares label={say.sendLink} text={() => link} />
      </div>
      <p class="note link" translate={false}>
        {link}
      </p>
      {isOnLoopback(link) && (
        <p class="note warning">
          <NoWrapFlags text={say.loopback} />
        </p>
      )}
    </section>
  );
}

function QrCode({ text, label }: { readonly text: string; readonly label: string }) {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}
