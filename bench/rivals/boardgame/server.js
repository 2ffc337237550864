// boardgame.io with a game of two players and 104 cards: `node server.js PORT`.
// It keeps everything in memory, so unlike Harp it loses every move in a crash.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const FACES = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @typedef {{ piles: string[][], secret: string[], made: number[] }} State */

const cards = {
  name: "cards",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },

  /** @returns {State} */
  setup() {
    const deck = [...FACES, ...FACES];
    const piles = Array.from({ length: 10 }, () => deck.splice(0, 3));
    return { piles, secret: deck, made: [0, 0] };
  },

  /** @param {{ G: State }} context */
  playerView: ({ G: { secret, ...shown } }) => ({ ...shown, hidden: secret.length }),

  moves: {
    shift: {
      client: false,
      // Both players move at once, as in a race.
      ignoreStaleStateID: true,
      /** @type {(context: { G: State, playerID: string }, from: number, to: number) => unknown} */
      move({ G, playerID }, from, to) {
        const card = G.piles[from]?.pop();
        if (!card || !G.piles[to]) return INVALID_MOVE;
        G.piles[to].push(card);
        G.made[Number(playerID)] += 1;
        return undefined;
      },
    },
  },
};

const address = { host: "127.0.0.1", port: Number(process.argv[2]) };
Server({ games: [cards], origins: [Origins.LOCALHOST] }).run({ port: address });
