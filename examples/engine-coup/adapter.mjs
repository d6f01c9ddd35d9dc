// Lets `referee conform --command "node adapter.mjs"` ask engine.mjs. See docs/conformance.md.

import { createInterface } from "node:readline";
import { Foul, nextPlayer, playTurn, winner } from "./engine.mjs";

/** @param {any} request */
function resolveTurn({ players: seats, action, challenger, block, block_challenger }) {
  /** @type {import("./engine.mjs").Player[]} */
  const players = seats.map((/** @type {object} */ seat) => ({ coins: 2, cards: [], ...seat }));
  try {
    playTurn(players, { action, challenger, block, blockChallenger: block_challenger });
  } catch (error) {
    if (error instanceof Foul) return { legal: false };
    throw error;
  }
  const won = winner(players);
  return {
    legal: true,
    players: players.map(({ coins, cards }) => ({ coins, influence: cards.length })),
    turn: won ? null : nextPlayer(players, action.player)?.name,
    winners: won ? [won.name] : [],
  };
}

/** @type {Record<string, (request: any) => object>} */
const routes = { "/v1/coup/turn": resolveTurn };

for await (const line of createInterface({ input: process.stdin })) {
  const { path, request } = JSON.parse(line);
  const route = routes[path];
  try {
    console.log(JSON.stringify(route ? { status: 200, body: route(request) } : { status: 501 }));
  } catch (error) {
    console.log(JSON.stringify({ status: 500, body: { error: String(error) } }));
  }
}
