// A small Coup engine, as another team might have: the base game, a whole turn at a time.
// It knows nothing of Referee. adapter.mjs stands between them.

/** @typedef {{name: string, coins: number, cards: string[]}} Player */
/** @typedef {{type: string, player: string, target?: string}} Action */
/** @typedef {{player: string, card: string}} Block */
/** @typedef {{action: Action, challenger?: string, block?: Block, blockChallenger?: string}} Turn */
/** @typedef {{claim?: string, cost?: number, gain?: number, aimed?: true, blockers?: string[]}} Terms */

/** @type {Record<string, Terms>} */
const ACTIONS = {
  income: { gain: 1 },
  "foreign-aid": { gain: 2, blockers: ["duke"] },
  coup: { cost: 7, aimed: true },
  tax: { claim: "duke", gain: 3 },
  assassinate: { claim: "assassin", cost: 3, aimed: true, blockers: ["contessa"] },
  steal: { claim: "captain", aimed: true, blockers: ["captain", "ambassador"] },
  exchange: { claim: "ambassador" },
};

export class Foul extends Error {}

/**
 * @param {unknown} condition
 * @param {string} rule
 * @returns {asserts condition}
 */
function demand(condition, rule) {
  if (!condition) throw new Foul(rule);
}

/** @param {Player} player */
const isIn = (player) => player.cards.length > 0;
/** @param {Player} player */
const loseCard = (player) => player.cards.shift();

/**
 * @param {Player[]} players
 * @param {string | undefined} name
 */
function named(players, name) {
  const player = players.find((each) => each.name === name);
  demand(player && isIn(player), "Only those who are still in take part.");
  return player;
}

/**
 * Settles a challenge, and says whether the claim stands.
 * @param {Player} claimant
 * @param {string} card
 * @param {Player} challenger
 */
function stands(claimant, card, challenger) {
  demand(challenger !== claimant, "No one challenges their own claim.");
  const proved = claimant.cards.includes(card);
  loseCard(proved ? challenger : claimant);
  return proved;
}

/**
 * Changes the players as the turn does, or throws a Foul.
 * @param {Player[]} players
 * @param {Turn} turn
 */
export function playTurn(players, { action, challenger, block, blockChallenger }) {
  const { claim, cost = 0, gain = 0, aimed, blockers = [] } = ACTIONS[action.type];
  const actor = named(players, action.player);
  const target = aimed && named(players, action.target);
  demand(!winner(players), "The game is over.");
  demand(target !== actor, "The target is another player.");
  demand(actor.coins < 10 || action.type === "coup", "Ten coins force a coup.");
  demand(actor.coins >= cost, "The action must be paid for.");
  demand(block || !blockChallenger, "There is no block to challenge.");
  if (challenger) {
    demand(claim, "Only a claim can be challenged.");
    if (!stands(actor, claim, named(players, challenger))) {
      demand(!block, "A caught action is over.");
      return;
    }
  }
  actor.coins -= cost;
  if (block) {
    const blocker = named(players, block.player);
    demand(blockers.includes(block.card), "That character does not block this action.");
    demand(target ? blocker === target : blocker !== actor, "That player may not block.");
    if (!blockChallenger || stands(blocker, block.card, named(players, blockChallenger))) return;
  }
  actor.coins += gain;
  if (target && action.type === "steal") {
    const loot = Math.min(2, target.coins);
    target.coins -= loot;
    actor.coins += loot;
  } else if (target) {
    loseCard(target);
  }
}

/** @param {Player[]} players */
export function winner(players) {
  const left = players.filter(isIn);
  return left.length === 1 ? left[0] : undefined;
}

/**
 * Who acts after the player of that name.
 * @param {Player[]} players
 * @param {string} name
 */
export function nextPlayer(players, name) {
  const seat = players.findIndex((each) => each.name === name) + 1;
  return [...players.slice(seat), ...players.slice(0, seat)].find(isIn);
}
