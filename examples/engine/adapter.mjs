// Lets `referee conform --command "node adapter.mjs"` ask engine.mjs. See docs/conformance.md.

import { createInterface } from "node:readline";
import { bonus, leadSuit, score, winner } from "./engine.mjs";

/** @param {{cards: string[], players?: string[]}} request */
function settleTrick({ cards, players }) {
  const index = winner(cards);
  const name = players?.[index] ?? null;
  return {
    winner_index: index,
    winner: name,
    winning_card: cards[index],
    next_leader_index: index,
    next_leader: name,
    lead_suit: leadSuit(cards),
    bonus: bonus(cards),
  };
}

/** @param {{cards_dealt: number, players: {bid: number, won: number, bonus?: number}[]}} request */
function scoreRound({ cards_dealt, players }) {
  return {
    players: players.map((line) => ({
      points: score(cards_dealt, line.bid, line.won, line.bonus ?? 0),
    })),
  };
}

/** @type {Record<string, (request: any) => object>} */
const routes = { "/v1/skull-king/trick": settleTrick, "/v1/skull-king/score": scoreRound };

for await (const line of createInterface({ input: process.stdin })) {
  const { path, request } = JSON.parse(line);
  const route = routes[path];
  try {
    console.log(JSON.stringify(route ? { status: 200, body: route(request) } : { status: 501 }));
  } catch (error) {
    console.log(JSON.stringify({ status: 500, body: { error: String(error) } }));
  }
}
