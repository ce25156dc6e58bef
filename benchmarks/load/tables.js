// A two-player table on each server, spoken to as that server's own page does.
// Each class calls `onUpdate` when the player who didn't move has the new state.
const { once } = require("node:events");
const WebSocket = require("ws");

const pick = (items) => items[Math.floor(Math.random() * items.length)];

function fail(reason) {
  console.error(String(reason));
  process.exit(1);
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) fail(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

function openSocket(url, protocols) {
  const socket = new WebSocket(url.replace("http", "ws"), protocols, { perMessageDeflate: false });
  return socket.on("error", fail).on("close", (code) => fail(`a socket closed with ${code}`));
}

// As in web/src/transport/TableSocket.ts, a socket pings when it is quiet.
const TICK_MS = 250;
const PING_AFTER_MS = 2500;
const ticking = Array.from({ length: 25 }, () => []);
let tick = 0;
setInterval(() => {
  const now = performance.now();
  for (const page of ticking[tick++ % ticking.length]) {
    if (now - page.heardAt < PING_AFTER_MS) continue;
    page.heardAt = Infinity;
    page.socket.send("ping");
  }
}, TICK_MS / ticking.length).unref();

class RatzTable {
  async open(url, onUpdate) {
    const seats = [{ kind: "human" }, { kind: "open" }];
    const { id, token } = await post(`${url}api/tables`, { game: "ratzzia", seats });
    const tokens = [token, (await post(`${url}api/tables/${id}/join`, {})).token];
    this.sockets = [];
    for (const seat of [0, 1]) {
      const socket = openSocket(`${url}api/tables/${id}/live`, ["ratz.2", `token.${tokens[seat]}`]);
      this.state = JSON.parse((await once(socket, "message"))[0]);
      const page = { socket, heardAt: performance.now() };
      this.sockets.push(socket);
      pick(ticking).push(page);
      socket.on("message", (data) => {
        page.heardAt = performance.now();
        if (data.subarray(0, 17).includes("refused")) fail(data);
        if (seat !== this.watcher) return;
        const message = JSON.parse(data);
        if (message.type !== "update" || message.seq <= this.state.seq) return;
        Object.assign(this.state, message);
        onUpdate();
      });
    }
  }

  move() {
    const { seq, to_move: seat, legal_moves: moves } = this.state;
    if (seat === null) return false;
    this.watcher = 1 - seat;
    this.sockets[seat].send(JSON.stringify({ move: pick(moves), seq }));
    return true;
  }
}

// Socket.IO's frames: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, 42 is an event.
class PeerTable {
  async open(url, onUpdate) {
    this.id = (await post(`${url}games/dice/create`, { numPlayers: 2 })).matchID;
    this.players = [];
    for (const seat of [0, 1]) {
      const joining = { playerID: String(seat), playerName: "Player" };
      const { playerCredentials } = await post(`${url}games/dice/${this.id}/join`, joining);
      const socket = openSocket(`${url}socket.io/?EIO=4&transport=websocket`);
      this.players.push({ socket, credentials: playerCredentials });
      await new Promise((synced) => socket.on("message", (data) => this.read(seat, data, synced, onUpdate)));
    }
  }

  read(seat, data, synced, onUpdate) {
    const { socket, credentials } = this.players[seat];
    const head = data.latin1Slice(0, Math.min(16, data.length));
    if (head === "2") socket.send("3");
    else if (head[0] === "0") socket.send("40/dice,");
    else if (head.startsWith("40")) this.emit(seat, "sync", this.id, String(seat), credentials, 2);
    else if (head.includes("sync")) {
      this.state = JSON.parse(data.subarray(8))[2].state;
      synced();
    } else if (head.includes("update") && seat === this.watcher) {
      const state = JSON.parse(data.subarray(8))[2];
      if (state._stateID <= this.state._stateID) return;
      this.state = state;
      onUpdate();
    }
  }

  emit(seat, ...event) {
    this.players[seat].socket.send(`42/dice,${JSON.stringify(event)}`);
  }

  move() {
    const { ctx, _stateID } = this.state;
    const seat = Number(ctx.currentPlayer);
    this.watcher = 1 - seat;
    const move = ctx.numMoves ? { type: "place", args: [Math.floor(Math.random() * 9)] } : { type: "roll" };
    const payload = {
      args: [],
      ...move,
      playerID: ctx.currentPlayer,
      credentials: this.players[seat].credentials,
    };
    this.emit(seat, "update", { type: "MAKE_MOVE", payload }, _stateID, this.id, ctx.currentPlayer);
    return true;
  }
}

module.exports = { ratz: RatzTable, peer: PeerTable };
