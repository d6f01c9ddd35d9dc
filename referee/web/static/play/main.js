// A game against stand-ins. The page knows how a table looks, and the API knows all the rules.

import { render } from "../lib/dom.js";
import { loadLanguage } from "../lib/globe.js";
import { announce, clearTrouble, showTrouble } from "../lib/notices.js";
import { workOffline } from "../lib/offline.js";
import { isListOf, isObject, isText, openStore } from "../lib/store.js";
import { exclusive, newest } from "../lib/tasks.js";
import { loadRules, rulesAt } from "../lib/titles.js";
import { coupScreen } from "./coup.js";
import { advance, newGame } from "./host.js";
import { isWatching, pauseMs, sentencesOf } from "./pace.js";
import { firstSetup, seating, setupScreen } from "./setup.js";
import { skullKingScreen } from "./skull-king.js";

/** @import {Rules} from "../lib/answers.js" */
/** @import {Actions, Game, Move, Screen} from "./types.js" */

const RETRY_MS = 5000;
const UNDECIDED = { refusal: null, offered: null, picked: [] };

const name = new URLSearchParams(location.search).get("game") === "coup" ? "coup" : "skull-king";
const gameScreen = name === "coup" ? coupScreen : skullKingScreen;
const store = openStore(
  `play.${name}`,
  ({ setup, game }) =>
    isText(setup.name) && isObject(game.seat.view.state) && isListOf(game.log, isObject),
  (newer) => {
    show({ ...newer, ...UNDECIDED });
    loadTableRules();
  },
);

/** @type {Screen<any> & {isInSetup?: boolean}} */
let screen;
let isSkipping = false;
let timer = 0;

/** @param {Partial<typeof screen>} change */
function show(change) {
  screen = { ...screen, ...change };
  render(document.getElementById("app"), (screen.isInSetup ? setupScreen : gameScreen)(screen));
}

/** @param {Partial<typeof screen>} change */
function keep(change) {
  show(change);
  store.save({ setup: screen.setup, game: screen.game });
}

/** @param {Game} game */
function moveOn(game) {
  const news = game.log.slice(screen.game?.log.length);
  keep({ game, ...UNDECIDED });
  const prompt = isWatching(game) ? "" : game.seat.prompt;
  announce([...news.flatMap(sentencesOf), prompt].join(" ").trim());
  // Skipping stops at a finished trick, which is worth a look.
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
    const { game } = await advance(name, asked);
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
    const { game, refusal } = await advance(name, screen.game, move);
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
  nextRound: () => moveOn({ ...screen.game, isRead: true }),
  start: exclusive(() => deal(seating(screen.rules, screen.setup))),
  rematch: exclusive(() => {
    const { player, view } = /** @type {Game} */ (screen.game).seat;
    const [first, ...rest] = view.state.players.map((each) => each.name);
    return deal([...rest, first], player, view.state.options);
  }),
  editSetup: (change) => keep({ setup: { ...screen.setup, ...change } }),
  showSetup(isInSetup) {
    show({ isInSetup });
    scrollTo(0, 0);
    awaitStandIn();
  },
};

workOffline();
document.querySelector(`[data-game=${name}]`)?.setAttribute("aria-current", "page");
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
  // Asking with no move also words the prompt and the choices anew, if the language has changed.
  if (isWatching(screen.game)) awaitStandIn();
  else if (!screen.game.log.at(-1)?.scores || screen.game.isRead) await askStandIn();
})();
