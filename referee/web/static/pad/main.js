// The score pad: holds the game, and changes it when the API has accepted the change.

import { render } from "../lib/dom.js";
import { download } from "../lib/handover.js";
import { announce } from "../lib/notices.js";
import { firstSetup, seated } from "../lib/setup.js";
import { openStore } from "../lib/store.js";
import { exclusive, isBusy, newest } from "../lib/tasks.js";
import { counted, figure } from "../lib/words.js";
import * as pad from "./pad.js";
import { askAbout, askCsv, askRules, askScore, readCsv } from "./questions.js";
import { gameScreen, setupScreen } from "./screens.js";
import { winnersText } from "./standings.js";

const app = document.getElementById("app");
const store = openStore("score-pad", pad.isPad);

// `setup` and `game` are stored. `facts` and `score` are what the API said of the game and of its
// open round. `unfolded` is the seat whose bonuses are on show.
let state = { rules: null, setup: null, game: null, facts: null, score: null, unfolded: null };

/** In the open round: null when there is none. */
function cardsDealt() {
  const { game, facts } = state;
  if (!game) return null;
  return game.correction ? facts.sheet.rounds[game.correction.index].cards_dealt : facts.cardsDealt;
}

function show(change) {
  state = { ...state, ...change };
  const screen = state.setup ? setupScreen : gameScreen;
  render(app, screen({ ...state, cardsDealt: cardsDealt() }, actions));
}

function keep(change) {
  show(change);
  store.save({ setup: state.setup, game: state.game });
  scoreOpenRound();
}

const scoreOpenRound = newest(
  () => {
    const round = !state.setup && cardsDealt() && pad.openRound(state.game);
    return round?.step === "won" ? askScore(cardsDealt(), round.players, state.game.options) : null;
  },
  (score) => show({ score }),
);

/** An edit made while a change is with the API would be lost under its answer, so none is taken. */
function edit(change) {
  if (isBusy()) show({});
  else keep(change);
}

function adopt(game, facts) {
  keep({ setup: null, game, facts, score: null, unfolded: null });
  const { sheet } = facts;
  const totals = sheet.standings.map(({ name, total }) => `${name} ${figure(total)}.`);
  announce([sheet.finished ? `${winnersText(sheet)}.` : "", ...totals].join(" "));
}

const check = async (game) => adopt(game, await askAbout(game, state.facts));

function mayReplaceGame() {
  const played = state.game?.rounds.length;
  return (
    !played ||
    confirm(`Replace this game and its ${counted(played, "round")}? Export it first to keep it.`)
  );
}

const actions = {
  editSetup: (setup) => edit({ setup }),
  editRound: (change) => edit({ game: pad.withOpenRound(state.game, change) }),
  unfold: (unfolded) => show({ unfolded }),
  dismissNotes: () => edit({ game: { ...state.game, notes: [] } }),
  openSettings: () => edit({ setup: { names: state.game.names, options: state.game.options } }),
  cancelCorrection: () =>
    edit({ game: { ...state.game, correction: null }, score: null, unfolded: null }),

  correct(index) {
    edit({ game: pad.withCorrection(state.game, index), score: null, unfolded: null });
    app.querySelector("[data-focus]").focus();
  },

  newGame() {
    const { names, options } = state.game;
    if (mayReplaceGame()) edit({ setup: { names, options }, game: null });
  },

  start: exclusive(() => {
    const { rules, setup, game } = state;
    if (!game) return check(pad.newGame(seated(rules, setup), setup.options));
    return check(
      pad.withSettings(
        game,
        setup.names.map((name) => name.trim()),
        setup.options,
      ),
    );
  }),

  saveRound: exclusive(() => check(pad.withRoundSaved(state.game))),

  exportCsv: exclusive(async () => download("skull-king.csv", await askCsv(state.game))),

  importCsv: exclusive(async (file) => {
    const { game, warnings } = await readCsv(file, (state.setup ?? state.game).options);
    const facts = await askAbout(game, state.facts, { background: true });
    // Warnings about the file itself cannot be had again from the rounds, so they are kept.
    const lasting = facts.sheet.warnings.map(({ message }) => message);
    const notes = warnings
      .map(({ message }) => message)
      .filter((message) => !lasting.includes(message));
    if (mayReplaceGame()) adopt({ ...game, notes }, facts);
  }),
};

exclusive(async () => {
  const rules = await askRules();
  const fresh = { setup: firstSetup(rules), game: null };
  const stored = store.load() ?? fresh;
  try {
    show({ rules, ...stored, facts: stored.game && (await askAbout(stored.game)) });
    scoreOpenRound();
  } catch (error) {
    if (error.isFinal) {
      store.setAside();
      show({ rules, ...fresh });
    }
    throw error;
  }
})();
