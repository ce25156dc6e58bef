// The players: `node clients.js ratz|peer URL TABLES`. For each line "RATE SECONDS" on standard input they
// make that many moves a second, and print one line of JSON. Moves fall due whether the server keeps up or
// not, and a move that had to wait for the one before it is timed from when it fell due.
const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");

const [kind, url, tableCount] = process.argv.slice(2);
const Table = require("./tables.js")[kind];
const OPENED_AT_ONCE = 20;
const DRAIN_MS = 20_000;

let times = [];

class Players {
  table = new Table();
  due = [];

  open() {
    return this.table.open(url, () => {
      times.push(performance.now() - this.due.shift());
      if (this.due.length) this.move();
    });
  }

  fallDue() {
    if (this.due.push(performance.now()) === 1) this.move();
  }

  move() {
    if (!this.table.move()) this.due = []; // The game is over.
  }
}

async function play(groups, rate, seconds) {
  times = [];
  // Each table keeps an even beat from a random start, so moves come in clusters, as they would.
  const period = (1000 * groups.length) / rate;
  const beats = groups.map((players) => [Math.random() * period, players]).sort((a, b) => a[0] - b[0]);
  const start = performance.now();
  for (let index = 0; index < rate * seconds; index++) {
    const [offset, players] = beats[index % beats.length];
    const wait = start + Math.floor(index / beats.length) * period + offset - performance.now();
    if (wait > 0) await sleep(wait);
    players.fallDue();
  }
  const deadline = performance.now() + DRAIN_MS;
  while (groups.some((players) => players.due.length) && performance.now() < deadline) await sleep(5);
  const lost = groups.reduce((sum, players) => sum + players.due.length, 0);
  const sorted = Float64Array.from(times).sort();
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  const rateMade = (1000 * sorted.length) / (performance.now() - start);
  return { moves: sorted.length, rate: rateMade, lost, p50_ms: at(0.5), p99_ms: at(0.99), max_ms: at(1) };
}

async function main() {
  const groups = Array.from({ length: Number(tableCount) }, () => new Players());
  for (let first = 0; first < groups.length; first += OPENED_AT_ONCE) {
    await Promise.all(groups.slice(first, first + OPENED_AT_ONCE).map((players) => players.open()));
  }
  console.log("{}");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(await play(groups, ...line.split(" ").map(Number))));
  }
  process.exit(0);
}

main();
