import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP proxy to a server on loopback. It delays each way by `delay` ms and up to `jitter` more, and keeps the order. */
export async function startProxy(address, delay, jitter) {
  const sockets = new Set();
  let [isCut, chunks] = [false, 0];

  function relay(from, to) {
    let sent = Promise.resolve();
    function later(act) {
      const due = new Promise((resolve) => setTimeout(resolve, delay + ((37 * chunks++) % (jitter + 1))));
      sent = Promise.all([sent, due]).then(act);
    }
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end())).on("error", () => to.destroy());
  }

  const server = createServer((client) => {
    if (isCut) return client.destroy();
    const upstream = connect(new URL(address).port, "127.0.0.1");
    relay(client, upstream);
    relay(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function setCut(is) {
    isCut = is;
    if (isCut) for (const socket of sockets) socket.destroy();
  }

  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    setCut,
    stop() {
      setCut(true);
      server.close();
    },
  };
}
