// Makes the page's database fail in the ways that a browser's does.

/** Runs in the page. */
function installFaults(first) {
  window.storageFault = first;
  const connections = [];
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...args) {
    if (window.storageFault === "lost") throw new DOMException("the server is gone", "UnknownError");
    const request = open.apply(this, args);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
  window.closeConnections = () => {
    for (const connection of connections.splice(0)) connection.close();
  };

  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    if (window.storageFault !== "full") return commit.call(this);
    // A full disk takes each request, and then aborts the transaction.
    Object.defineProperty(this, "error", { value: new DOMException("no room", "QuotaExceededError") });
    queueMicrotask(() => this.abort());
  };
}

/** Call before the page opens. Each load starts with the `first` fault: "full", "lost" or none. */
export async function storageOf(page, first = null) {
  await page.addInitScript(installFaults, first);
  return {
    setFault: (fault) =>
      page.evaluate((fault) => {
        window.storageFault = fault;
      }, fault),
    /** As Safari does to a tab in the background. */
    closeConnections: () => page.evaluate(() => window.closeConnections()),
  };
}
