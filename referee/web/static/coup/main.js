// The Coup table. What is stored is
//
//   setup  {names, options, starter, side, winner}, as typed
//   game   null before the game, else {start, steps}: the first state, and each tap's moves
//   last   the game before, if any
//   table  what the API last made of the game, to show until it has replayed the steps again

import { confirmed } from "../lib/confirm.js";
import { render } from "../lib/dom.js";
import { loadLanguage } from "../lib/globe.js";
import { t } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { workOffline } from "../lib/offline.js";
import { firstSetup, isSetup, seated } from "../lib/setup.js";
import { isListOf, isObject, openStore } from "../lib/store.js";
import { exclusive } from "../lib/tasks.js";
import { loadRules } from "../lib/titles.js";
import { keepQuestionInSight } from "./in-sight.js";
import { fromStarter, withFirstSide } from "./opening.js";
import { askAfter, askRuleTexts, askStart } from "./questions.js";
import { nextSetup } from "./rematch.js";
import { gameScreen, setupScreen, unopenedScreen } from "./screens.js";
import { withoutSecrets } from "./secrets.js";
import { told } from "./story.js";

const isGame = (game) =>
  isObject(game.start) && isListOf(game.steps, (step) => isListOf(step, isObject));
const isTable = (table) =>
  isObject(table?.position?.state) && [table.events, table.ruleTexts].every(Array.isArray);
const store = openStore(
  "coup",
  ({ setup, game, last }) =>
    isSetup(setup) && (game === null || isGame(game)) && (!last || isGame(last)),
  (newer) => show(fromStored(newer)),
);

const fromStored = ({ setup, game, last = null, table }) => ({
  setup,
  game,
  last,
  table: game && isTable(table) ? table : null,
});

let state = { rules: null, setup: null, game: null, last: null, table: null };
let shownScreen = null;

function show(change) {
  state = { ...state, ...change };
  const screen = state.game ? (state.table ? gameScreen : unopenedScreen) : setupScreen;
  render(document.getElementById("app"), screen(state, actions));
  if (screen === shownScreen) keepQuestionInSight();
  else scrollTo(0, 0);
  shownScreen = screen;
}

function keep(change) {
  show(change);
  const { setup, game, last, table } = state;
  store.save({ setup, game, last, table });
}

const replay = ({ start, steps }) => askAfter(start, steps.flat().map(withoutSecrets));

async function tableOf(game) {
  const [table, ruleTexts] = await Promise.all([replay(game), askRuleTexts(game.start)]);
  return { ...table, ruleTexts };
}

/** The game stays stored whatever the API says, since one refusal may be the server's fault. */
async function refresh() {
  const hadTable = state.table !== null;
  try {
    const table = await tableOf(state.game);
    (hadTable ? show : keep)({ table });
  } catch (error) {
    show({});
    throw error;
  }
}

const actions = {
  editSetup: (setup) => keep({ setup }),
  refresh: exclusive(refresh),

  start: exclusive(async () => {
    const { rules, setup } = state;
    const first = await askStart(fromStarter(seated(rules, setup), setup), setup.options);
    const game = { start: withFirstSide(rules, first, setup), steps: [] };
    keep({ game, table: await tableOf(game) });
  }),

  reopen: exclusive(async () => {
    keep({ game: state.last, last: null, table: await tableOf(state.last) });
  }),

  play: exclusive(async (step) => {
    const { game, table } = state;
    const after = await askAfter(table.position.state, step);
    keep({
      game: { ...game, steps: [...game.steps, step] },
      table: { ...table, ...after, events: [...table.events, ...after.events] },
    });
    announce(told(after.events).join(" "));
  }),

  undo: exclusive(async () => {
    if (!state.game.steps.length) return keep({ game: null, table: null });
    const game = { ...state.game, steps: state.game.steps.slice(0, -1) };
    keep({ game, table: { ...state.table, ...(await replay(game)) } });
    announce(`${t("Undone.")} ${document.querySelector("[data-focus]").textContent}`);
  }),

  newGame: exclusive(async () => {
    const { setup, game, last, table } = state;
    const winners = table?.position.winners ?? [];
    const inPlay = game.steps.length && !winners.length;
    const question = t("This game is not over. Start another?");
    if (inPlay && !(await confirmed(question, t("Start a new game")))) return;
    keep({
      setup: table ? nextSetup(setup, game, winners) : setup,
      game: null,
      last: game.steps.length ? game : last,
      table: null,
    });
  }),
};

workOffline();
exclusive(async () => {
  await loadLanguage();
  const rules = await loadRules("coup");
  state = { rules, ...fromStored(store.load() ?? { setup: firstSetup(rules), game: null }) };
  if (!state.game || state.table) show({});
  if (state.game) await refresh();
})();
