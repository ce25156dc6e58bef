// The peer: boardgame.io with its in-memory store, serving a dice-placing game far simpler than Ratzzia.
const { Server, Origins } = require("boardgame.io/server");

const COLUMNS = 9;
const HEIGHT = 4;

const game = {
  name: "dice",
  setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []), rolled: [], food: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 3 },
  moves: {
    roll: ({ G, random }) => {
      G.rolled = random.D6(7);
    },
    place: ({ G, playerID }, index) => {
      const column = G.columns[index];
      column.push({ seat: Number(playerID), face: G.rolled.pop() });
      if (column.length === HEIGHT) {
        for (const die of column.splice(0)) G.food[die.seat] += 1;
      }
    },
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `server.run` would listen on every interface, so its lobby is mounted on a port of our choosing.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
