// `node scripted-bot.js FAULT` plays its first move twice, and then commits that fault.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const FAULTS = {
  crash: () => process.exit(3),
  flood: () => process.stdout.write("x".repeat(200_000)),
  chatter: () => console.log("thinking"),
  impossible: () => console.log('{"move": "RGB@9"}'),
  // Its child shares its standard error, so that stream ends only when both have gone.
  linger() {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
    spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    setInterval(() => {}, 1000);
    console.error("lingering");
    if (process.argv[3] === "and-chatter") FAULTS.chatter();
  },
};

let turns = 0;
for await (const line of createInterface({ input: process.stdin })) {
  if (++turns === 3) FAULTS[process.argv[2]]();
  else console.log(JSON.stringify({ move: JSON.parse(line).moves[0] }));
}
