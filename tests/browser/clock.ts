/**
 * Runs in the page, before the game. It stops time, and leaves `window.clock` to move it on.
 * Playwright's clock is not used: it waits in real time after each timer, so the browser paints every frame.
 */
export function installClock() {
  const FRAME_MS = 16;
  /** Longer than any gap that a new screen waits for. */
  const PAUSE_MS = 700;
  const FIRST_DATE = 3_600_000;
  const RealDate = Date;
  const timers = new Map();
  let [now, lastId] = [0, 0];

  // A cookie carries the date across reloads and to other tabs.
  const hasCookies = location.protocol === "http:";
  let dateAtZero = Number((hasCookies && document.cookie.match(/\bdate=(\d+)/)?.[1]) || FIRST_DATE);
  function saveDate() {
    // biome-ignore lint/suspicious/noDocumentCookie: the next page must read it before its first script runs.
    if (hasCookies) document.cookie = `date=${dateAtZero + now}; path=/`;
  }

  // At this priority, promises settle between timers but the browser puts off painting.
  const inNextTask = (task = () => undefined) => scheduler.postTask(task, { priority: "user-blocking" });

  function fire(id) {
    const timer = timers.get(id);
    if (!timer) return;
    if (timer.every) timer.at = now + timer.every;
    else timers.delete(id);
    try {
      timer.call();
    } catch (error) {
      reportError(error);
    }
  }

  function addTimer(call, delay, every, isFrame = false) {
    const id = ++lastId;
    timers.set(id, { call, at: now + delay, every, isFrame });
    if (delay === 0) inNextTask(() => fire(id));
    return id;
  }

  const whole = (ms) => Math.max(Math.ceil(ms) || 0, 0);
  const cancel = (id) => void timers.delete(id);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  Object.assign(window, {
    setTimeout: (call, ms, ...args) => addTimer(() => call(...args), whole(ms)),
    setInterval: (call, ms, ...args) => addTimer(() => call(...args), whole(ms) || 1, whole(ms) || 1),
    requestAnimationFrame: (call) => addTimer(() => call(now), FRAME_MS - (now % FRAME_MS), 0, true),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    Date: class extends RealDate {
      static now = () => dateAtZero + now;
      constructor(...args) {
        super(...(args.length > 0 ? args : [dateAtZero + now]));
      }
    },
  });

  // Time waits for the database. Otherwise a whole game could end before the records had loaded.
  const databaseWork = new Set();
  for (const [owner, method, ends] of [
    [IDBFactory, "open", ["success", "error", "blocked"]],
    [IDBDatabase, "transaction", ["complete", "abort"]],
  ]) {
    const real = owner.prototype[method];
    owner.prototype[method] = function (...args) {
      const work = real.apply(this, args);
      const done = new Promise((resolve) => {
        for (const end of ends) work.addEventListener(end, resolve);
      });
      databaseWork.add(done);
      done.then(() => databaseWork.delete(done));
      return work;
    };
  }
  async function databaseIdle() {
    while (databaseWork.size > 0) await Promise.all(databaseWork).then(() => inNextTask());
  }

  // Time waits for chunks too. Otherwise a press could come before the screen that it is meant for.
  const chunks = new Set();
  function waitFor(chunk) {
    const forget = () => chunks.delete(done);
    const done = chunk.then(forget, forget);
    chunks.add(done);
  }
  // `import()` cannot be replaced, but the build gives each one the same handler of failures.
  const realCatch = Promise.prototype.catch;
  Promise.prototype.catch = function (handler) {
    if (String(handler).includes("vite:preloadError")) waitFor(this);
    return realCatch.call(this, handler);
  };
  // A chunk's styles are fetched before its `import()` starts.
  const realAppend = HTMLHeadElement.prototype.appendChild;
  HTMLHeadElement.prototype.appendChild = function (node) {
    if (node.rel === "stylesheet")
      waitFor(new Promise((resolve) => Object.assign(node, { onload: resolve, onerror: resolve })));
    return realAppend.call(this, node);
  };
  async function chunksHere() {
    while (chunks.size > 0) await Promise.all(chunks).then(() => inNextTask());
  }

  function firstDue(end) {
    const due = [...timers].filter(([, { at }]) => at <= end);
    return due.sort(([, one], [, other]) => one.at - other.at)[0];
  }

  /** Puts each frame that is due off until the last one before `end`. */
  function dropFrames(end) {
    for (const timer of timers.values())
      if (timer.isFrame) timer.at = Math.max(timer.at, end - (end % FRAME_MS));
  }

  async function advance(ms, isSkimming) {
    const end = now + ms;
    if (isSkimming) dropFrames(end);
    for (let due = firstDue(end); due; due = firstDue(end)) {
      now = Math.max(now, due[1].at);
      fire(due[0]);
      await inNextTask();
      await chunksHere();
    }
    now = Math.max(now, end);
  }

  /** Lets `ms` pass, and again for as long as `goOn` says so. */
  async function run(ms, goOn = () => false, isSkimming = false) {
    do await chunksHere().then(databaseIdle);
    while (chunks.size > 0);
    do await advance(ms, isSkimming);
    while (goOn());
    saveDate();
  }

  // A new screen ignores a hasty press. So where no game is running, each press comes after a pause, as a person's does.
  let isHasty = false;
  function beforePress() {
    if (!isHasty && ![...timers.values()].some(({ isFrame }) => isFrame)) now += PAUSE_MS;
  }
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, beforePress, { capture: true });

  window.clock = {
    run,
    /** As `run`, with one frame a step, as on a slow machine. The game has the same ticks, for a third of the work. */
    skim: (goOn) => run(3 * FRAME_MS, goOn, true),
    chunksHere,
    beforePress,
    hurry() {
      isHasty = true;
    },
    /** As a machine that sleeps: time jumps, and each timer that is due fires once. */
    sleep(ms) {
      now += ms;
      return run(0);
    },
    setDate(date) {
      dateAtZero = new RealDate(date).getTime() - now;
      saveDate();
    },
  };
}
