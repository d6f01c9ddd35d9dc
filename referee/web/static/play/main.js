// A game against stand-ins. The page knows how a table looks, and the API knows all the rules.

import { render } from "../lib/dom.js";
import { loadLanguage } from "../lib/globe.js";
import { announce, clearTrouble, showTrouble } from "../lib/notices.js";
import { workOffline } from "../lib/offline.js";
import { isListOf, isObject, isText, openStore } from "../lib/store.js";
import { exclusive, newest } from "../lib/tasks.js";
import { loadRules, rulesAt } from "../lib/titles.js";
import { coupScreen } from "./coup.js";
import { makeMove, newGame, playStandIns, reconnect } from "./host.js";
import { isWatching, pauseMs, sentencesOf } from "./pace.js";
import { firstSetup, seating, setupScreen } from "./setup.js";
import { skullKingScreen } from "./skull-king.js";

/** @import {Rules} from "../lib/answers.js" */
/** @import {Actions, Game, Move, Screen} from "./types.js" */

const RETRY_MS = 5000;
const MOST_ANNOUNCED = 12;
const UNDECIDED = { refusal: null, offered: null, picked: [] };

const query = Object.fromEntries(new URLSearchParams(location.search));
const name = query.game === "coup" ? "coup" : "skull-king";
const gameScreen = name === "coup" ? coupScreen : skullKingScreen;
const store = openStore(
  `play.${name}`,
  ({ setup, game }) =>
    isText(setup.name) && game.name === name && game.seat.choices && isListOf(game.log, isObject),
  (newer) => {
    show({ ...newer, ...UNDECIDED });
    loadTableRules();
  },
);

/** @type {Screen<any> & {isInSetup?: boolean}} */
let screen;
const newGameButton = /** @type {HTMLElement} */ (document.getElementById("new-game"));
let isSkipping = false;
let timer = 0;

/** @param {Partial<typeof screen>} change */
function show(change) {
  screen = { ...screen, ...change };
  newGameButton.hidden = Boolean(screen.isInSetup);
  render(document.getElementById("app"), (screen.isInSetup ? setupScreen : gameScreen)(screen));
}

/** @param {Partial<typeof screen>} change */
function keep(change) {
  show(change);
  store.save({ setup: screen.setup, game: screen.game });
}

/** @param {Game} game */
function moveOn(game) {
  const news = game.log.slice(screen.game.log.length).flatMap(sentencesOf);
  keep({ game, ...UNDECIDED });
  const prompt = isWatching(game) || game.unreadScores ? [] : [game.seat.prompt];
  announce([...news.slice(-MOST_ANNOUNCED), ...prompt].join(" "));
  isSkipping &&= isWatching(game) && !game.log.at(-1)?.trick;
  awaitStandIn();
}

function awaitStandIn(ms = isSkipping ? 0 : pauseMs(screen.game, screen.setup.pace)) {
  clearTimeout(timer);
  if (isWatching(screen.game) && !screen.isInSetup && !document.hidden) {
    timer = setTimeout(askStandIn, ms);
  }
}

/** The page stays usable meanwhile, so the answer counts only if the game is still the same. */
async function askStandIn() {
  const asked = screen.game;
  try {
    // Skull King is skipped a move at a time, so as to stop at the trick's end.
    const game = await playStandIns(asked, isSkipping && name === "coup" ? undefined : 1);
    if (screen.game !== asked) return;
    clearTrouble();
    moveOn(game);
  } catch (error) {
    if (screen.game !== asked) return;
    showTrouble(error, askStandIn);
    if (!(/** @type {{isFinal?: boolean}} */ (error).isFinal)) awaitStandIn(RETRY_MS);
  }
}

const loadTableRules = newest(
  () => rulesAt(name, screen.game.seat.view.state.options),
  (/** @type {Rules | null} */ rules) => show({ tableRules: rules?.rules ?? [] }),
);

/** @param {string[]} players */
async function deal(players, player = players[0], options = screen.setup.options) {
  const game = await newGame(name, player, players, options);
  show({ game, isInSetup: false });
  moveOn(game);
  scrollTo(0, 0);
  await loadTableRules();
}

/** @type {Actions} */
const actions = {
  play: exclusive(async (/** @type {Move} */ move) => {
    const game = await makeMove(screen.game, move);
    const refusal = game.seat.violation?.message;
    if (!refusal) return moveOn(game);
    show({ ...UNDECIDED, refusal });
    announce(refusal);
  }),
  offer(offered) {
    show({ offered, refusal: null });
    /** @type {HTMLElement | null} */ (document.querySelector(".choices button"))?.focus();
  },
  pick: (picked) => show({ picked }),
  skip() {
    if (isSkipping) return;
    isSkipping = true;
    awaitStandIn();
  },
  nextRound: () => moveOn({ ...screen.game, unreadScores: null }),
  start: exclusive(() => deal(seating(screen.rules, screen.setup))),
  rematch: exclusive(() => {
    const { player, view } = /** @type {Game} */ (screen.game).seat;
    const [first, ...rest] = view.state.players.map((each) => each.name);
    return deal([...rest, first], player, view.state.options);
  }),
  editSetup: (change) => keep({ setup: { ...screen.setup, ...change } }),
  showSetup(isInSetup) {
    show({ isInSetup });
    /** @type {HTMLElement} */ (document.querySelector("[data-focus]")).focus();
    scrollTo(0, 0);
    awaitStandIn();
  },
};

workOffline();
for (const tab of document.querySelectorAll("[data-game]")) {
  const game = tab.getAttribute("data-game") ?? "";
  // The rest of the address, such as `lang`, goes along.
  tab.setAttribute("href", `?${new URLSearchParams({ ...query, game })}`);
  if (game === name) tab.setAttribute("aria-current", "page");
}
newGameButton.onclick = () => actions.showSetup(true);
document.addEventListener("visibilitychange", () => screen?.game && awaitStandIn());
exclusive(async () => {
  await loadLanguage();
  const rules = await loadRules(name);
  const stored = store.load();
  const setup = firstSetup(rules);
  screen = { rules, tableRules: [], setup, ...UNDECIDED, actions, ...stored };
  if (!stored) return deal(seating(rules, setup));
  show({});
  loadTableRules();
  if (isWatching(screen.game)) awaitStandIn();
  else if (!screen.game.unreadScores) moveOn(await reconnect(screen.game));
})();
