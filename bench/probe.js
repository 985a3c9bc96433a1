// Loaded into the server by the benchmark. It is JavaScript because a TypeScript loader would add to what it measures.
process.on("message", (collects) => {
  if (collects) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send?.({ cpuMs: (user + system) / 1000, heap: heapUsed + external, resident: rss });
});
