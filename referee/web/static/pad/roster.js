// Who is at the table. A score belongs to a name, wherever its player sits. When someone joined or
// left is not stored: the rounds show it.

/** @import {Draft, Game, Line, Player, Seat, Spelling} from "./types.js" */

/** @param {{players: {name: string}[]}} round */
export const namesIn = ({ players }) => players.map(({ name }) => name);

/**
 * Those at the table, in playing order, and then those who have left it.
 * @param {Pick<Game, "names" | "rounds"> & {draft?: Draft}} game
 */
export const everyone = ({ names, rounds, draft }) => [
  ...new Set([...names, ...rounds.flatMap(namesIn), ...(draft ? namesIn(draft) : [])]),
];

/**
 * The `players` of a sheet.
 * @param {Game} game
 * @returns {Player[]}
 */
export function roster(game) {
  const { names } = game;
  const rounds = [...game.rounds, game.draft];
  return everyone(game).map((name) => {
    const plays = rounds.map((round) => namesIn(round).includes(name));
    const joinsAt = (plays.includes(true) ? plays.indexOf(true) : rounds.length) + 1;
    const points = startingScore(game, name);
    return {
      name,
      ...(joinsAt > 1 && { joins_at: joinsAt }),
      ...(!names.includes(name) && { leaves_after: plays.lastIndexOf(true) + 1 }),
      ...(points !== 0 && { starting_score: points }),
    };
  });
}

/**
 * @param {Game} game
 * @param {string} name
 */
export const startingScore = (game, name) =>
  game.starting_scores.find((each) => each.name === name)?.points ?? 0;

/**
 * The player so many seats on from `name`.
 * @param {string[]} names
 * @param {string} name
 * @param {number} seats
 */
export const seatsOn = (names, name, seats) =>
  /** @type {string} */ (names.at((names.indexOf(name) + seats) % names.length));

/** @param {Game} game */
export const dealer = ({ draft, leader }) => seatsOn(namesIn(draft), leader, -1);

/**
 * The first of `among` who sits after the leader, who may be about to go home.
 * @param {Game} game
 * @param {string[]} among
 */
export function afterLeader({ names, draft, leader }, among) {
  const order = names.includes(leader) ? names : namesIn(draft);
  const following = order.map((_, steps) => seatsOn(order, leader, steps + 1));
  return /** @type {string} */ (following.find((name) => among.includes(name)) ?? among[0]);
}

/**
 * The rows that the settings form opens with.
 * @param {Game} game
 * @returns {Seat[]}
 */
export const seatsOf = (game) =>
  game.names.map((name) => ({ name, was: name, points: startingScore(game, name), deals: false }));

/**
 * Whose score each row carries on, or null for a newcomer. A name that the game knows is always
 * that player, so typing names into other rows only moves them. A new name over one that is then
 * in no row is a new spelling.
 * @param {Game} game
 * @param {Seat[]} seats
 */
export function holders(game, seats) {
  const known = everyone(game);
  const plain = (/** @type {string} */ name) => name.trim().normalize().toLowerCase();
  const named = seats.map(
    ({ name }) =>
      known.find((each) => each === name) ?? known.find((each) => plain(each) === plain(name)),
  );
  return seats.map(({ was }, seat) => named[seat] ?? (was && !named.includes(was) ? was : null));
}

/**
 * Those of the game who have no row in the form.
 * @param {Game} game
 * @param {Seat[]} seats
 */
export function absentFrom(game, seats) {
  const held = holders(game, seats);
  return everyone(game).filter((name) => !held.includes(name));
}

/**
 * The starting score of each row. It goes with the player, if their name is typed in another row.
 * @param {Game} game
 * @param {Seat[]} seats
 */
export function startingScores(game, seats) {
  return holders(game, seats).map((holder, index) => {
    const seat = /** @type {Seat} */ (seats[index]);
    if (holder === seat.was) return seat.points;
    return holder === null ? 0 : startingScore(game, holder);
  });
}

/**
 * Who leads with these seats: the player after the chosen dealer. With none chosen it is whoever
 * was due to, or if they have left, the next who stays.
 * @param {Game} game
 * @param {Seat[]} seats
 * @returns {number} an index into `seats`
 */
export function leadingSeat(game, seats) {
  const chosen = seats.findIndex(({ deals }) => deals);
  if (chosen >= 0) return (chosen + 1) % seats.length;
  const held = holders(game, seats);
  const order = namesIn(game.draft);
  const due = order.map((_, steps) => held.indexOf(seatsOn(order, game.leader, steps)));
  return due.find((index) => index >= 0) ?? 0;
}

/**
 * The game with the form's seats and spellings. Every round keeps its lines: see `withPlaying`.
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {Spelling[]} spellings
 * @returns {Game}
 */
export function withSeats(game, seats, spellings) {
  const names = seats.map(({ name }) => name.trim());
  const held = holders(game, seats);
  const points = startingScores(game, seats);
  const rename = (/** @type {string} */ name) =>
    names[held.indexOf(name)] ?? spellings.find(({ was }) => was === name)?.name.trim() ?? name;
  const gone = absentFrom(game, seats).map((name) => ({
    name: rename(name),
    points: startingScore(game, name),
  }));
  const chosen = seats.some(({ deals }) => deals) ? names[leadingSeat(game, seats)] : null;
  return {
    ...game,
    names,
    leader: chosen ?? rename(game.leader),
    starting_scores: [...names.map((name, seat) => ({ name, points: points[seat] ?? 0 })), ...gone],
    rounds: game.rounds.map((round) => renamed(round, rename)),
    draft: renamed(game.draft, rename),
    correction: game.correction && renamed(game.correction, rename),
  };
}

/**
 * The game with these players in the round being played.
 * @param {Game} game
 * @param {string[]} playing
 * @returns {Game}
 */
export function withPlaying(game, playing) {
  const leader = playing.includes(game.leader) ? game.leader : afterLeader(game, playing);
  return { ...game, leader, draft: reseated(game.draft, playing) };
}

/**
 * @template {{players: Line[]}} Round
 * @param {Round} round
 * @param {(name: string) => string} rename
 * @returns {Round}
 */
function renamed(round, rename) {
  const players = round.players.map((line) => ({
    ...line,
    name: rename(line.name),
    ...(line.allies && { allies: line.allies.map(rename) }),
  }));
  return { ...round, players };
}

/**
 * @param {Draft} draft
 * @param {string[]} names
 * @returns {Draft}
 */
export function reseated(draft, names) {
  const lines = names.map((name) => draft.players.find((line) => line.name === name));
  const players = names.map((name, seat) => {
    const line = lines[seat] ?? { name, bid: 0, won: 0 };
    const allies = line.allies?.filter((ally) => names.includes(ally));
    return allies ? { ...line, allies } : line;
  });
  // A newcomer has still to bid.
  return { ...draft, players, step: lines.includes(undefined) ? "bid" : draft.step };
}
