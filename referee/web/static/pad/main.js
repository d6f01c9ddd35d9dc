// The score pad: holds the game, changes it at once, and shows the API's figures when they come.

import { withField } from "../lib/checks.js";
import { confirmed } from "../lib/confirm.js";
import { render } from "../lib/dom.js";
import { loadLanguage } from "../lib/globe.js";
import { t } from "../lib/language.js";
import { announce, clearTrouble } from "../lib/notices.js";
import { workOffline } from "../lib/offline.js";
import { withOption } from "../lib/options.js";
import { firstSetup, seated } from "../lib/setup.js";
import { exclusive } from "../lib/tasks.js";
import { loadRules } from "../lib/titles.js";
import { isBusy } from "../lib/waiting.js";
import { figure } from "../lib/words.js";
import { withSettings } from "./applying.js";
import { follow, ifPrompt } from "./asking.js";
import { withFirstRounds } from "./deleting.js";
import { exportGame } from "./exporting.js";
import { importGame } from "./importing.js";
import * as games from "./pad.js";
import { mayLeaveForm, startTime, switchedTo, without } from "./past.js";
import { askIfPlayable, askScore, askSheet } from "./questions.js";
import { seatsOf } from "./roster.js";
import { mayLeaveCorrection, maySave, roundFaults } from "./saving.js";
import { scoreRound, scoreSheet } from "./scorer.js";
import { screen } from "./screens.js";
import { roundInHand, sheetOf } from "./sheet.js";
import { winnersText } from "./standings.js";
import { openPad } from "./stored.js";
import { changed, undone } from "./undo.js";
import { undoneText } from "./undone.js";

const app = document.getElementById("app");
const followSheet = follow(askSheet, show);
const followScore = follow(askScore, show);

let rules, store;
// All that is stored.
let pad;
// The seat whose bonuses are on show, or "cards" for the number of cards dealt.
let unfolded = null;
// The form as it was before each of its changes.
let earlierForms = [];
// What the last tap undid, in words.
let undid = null;
// How the last file was read, for as long as the pad has the same game.
let reading = null;

/** The sheet and the round on the screen: the API's figures where it has answered, else our own. */
function figures() {
  const request = pad.setup ? null : sheetOf(pad.game);
  const checked = followSheet(request);
  const sheet = request && (checked.answer ?? scoreSheet(rules, request));
  const round = sheet && roundInHand(rules, pad.game, sheet);
  const isCounting = round && games.openRound(pad.game).step === "won";
  const scored = followScore(isCounting && !roundFaults(round).length ? round : null);
  const score = isCounting && (scored.answer ?? scoreRound(rules, round));
  return { sheet, round, score, refusal: checked.refusal, away: checked.away || scored.away };
}

const canUndo = () => earlierForms.length > 0 || (pad.undo.length > 0 && !(pad.setup && pad.game));

function show() {
  const view = { rules, ...pad, ...figures(), unfolded, undid, reading, canUndo: canUndo() };
  render(app, screen(view, actions));
}

function catchUp(newer) {
  [pad, unfolded, earlierForms, undid, reading] = [newer, null, [], null, null];
  clearTrouble();
  show();
}

function keep(kept, said = null) {
  if (kept.game?.started !== pad.game?.started) reading = null;
  pad = kept;
  undid = said;
  if (!pad.setup) earlierForms = [];
  store.save(pad);
  show();
}

/** An edit made while a change is with the API would be lost under its answer, so none is taken. */
const unlessBusy =
  (action) =>
  (...values) =>
    isBusy() ? show() : action(...values);

/** A change that leads to another round, or another game. */
function moveOn(change) {
  unfolded = null;
  earlierForms = [];
  keep(changed(pad, change));
  app.querySelector("[data-focus]")?.focus();
  const { sheet } = figures();
  if (!sheet) return;
  const totals = sheet.standings.map(({ name, total }) => `${name} ${figure(total)}.`);
  announce([sheet.finished ? `${winnersText(sheet)}.` : "", ...totals].join(" "));
}

const editGame = (change) => keep(changed(pad, { game: { ...pad.game, ...change } }));
const moveGameOn = (change) => moveOn({ game: { ...pad.game, ...change } });

function showReading(latest) {
  reading = { ...latest, changes: new Map() };
  show();
  app.querySelector(".import [data-focus]")?.focus();
}

async function importFrom(source) {
  const upload = { ...source, options: (pad.setup ?? pad.game).options };
  try {
    const { game, layout } = await importGame(rules, upload, startTime(pad));
    // The same file's earlier reading makes way, unless it has been played on since.
    moveOn(switchedTo(pad.game === upload.game ? { ...pad, game: null } : pad, game));
    showReading({ ...upload, game, layout, refusal: undefined });
  } catch (error) {
    if (!error.isFinal) throw error;
    showReading({ ...upload, layout: error.layout ?? upload.layout, refusal: withField(error) });
  }
}

const actions = {
  editSetup: unlessBusy((setup) => {
    // A name that is being typed is one step to undo, not one for each letter.
    const field = document.activeElement?.matches("input[type=text]") && document.activeElement;
    if (!field || earlierForms.at(-1)?.field !== field)
      earlierForms.push({ setup: pad.setup, field });
    keep({ ...pad, setup });
  }),
  editRound: unlessBusy((change) => editGame(games.withOpenRound(pad.game, change))),
  cancelCorrection: () => moveGameOn({ correction: null }),
  playOn: () => moveGameOn({ ended: false }),
  breakTie: () => moveGameOn({ options: withOption(rules, pad.game.options, "tie", "extra-round") }),
  keepRounds: (count) => moveGameOn(withFirstRounds(pad.game, count)),
  closeSettings: () => keep({ ...pad, setup: null }),

  openSettings() {
    keep({ ...pad, setup: { seats: seatsOf(pad.game), options: pad.game.options } });
  },

  unfold(part) {
    unfolded = part;
    show();
  },

  undo() {
    const earlier = earlierForms.length ? { ...pad, setup: earlierForms.pop().setup } : undone(pad);
    keep(earlier, undoneText(pad, earlier));
  },

  async saveRound() {
    const { round, score } = figures();
    if (await maySave(rules, round, score))
      moveGameOn(games.withRoundSaved(pad.game, round.cards_dealt));
  },

  async correct(index) {
    if (pad.game.correction?.index === index) moveOn({});
    else if (await mayLeaveCorrection(pad.game)) moveGameOn(games.withCorrection(pad.game, index));
  },

  async deleteRound() {
    const number = pad.game.rounds.length;
    const question = t("Delete round {number} and all its points?", { number });
    if (await confirmed(question, t("Delete it"))) actions.keepRounds(number - 1);
  },

  async endGame() {
    const question = t("End the game here? Only the rounds that are saved will count.");
    if ((await mayLeaveCorrection(pad.game)) && (await confirmed(question, t("End the game"))))
      moveGameOn({ ended: true, correction: null });
  },

  newGame() {
    const { names, options } = pad.game;
    const past = games.isBegun(pad.game) ? switchedTo(pad, null).past : pad.past;
    moveOn({ game: null, past, setup: { names, options } });
  },

  rematch() {
    const { names, options, leader } = pad.game;
    moveOn(switchedTo(pad, { ...games.newGame(names, options, startTime(pad)), leader }));
  },

  async openPast(game) {
    if (await mayLeaveForm(pad)) moveOn(switchedTo(pad, game));
  },

  async deletePast(game) {
    if (!(await confirmed(t("Delete this game from this browser?"), t("Delete it")))) return;
    earlierForms = [];
    keep(changed(pad, { past: without(pad.past, game) }));
  },

  start: exclusive(async () => {
    const game = games.newGame(seated(rules, pad.setup), pad.setup.options, startTime(pad));
    await ifPrompt(askIfPlayable(game));
    moveOn(switchedTo(pad, game));
  }),

  applySettings: exclusive(async () => {
    const game = await withSettings(rules, pad.game, pad.setup);
    if (!game) return;
    await ifPrompt(askIfPlayable(game));
    moveOn({ setup: null, game });
  }),

  exportCsv: exclusive(() => exportGame(rules, pad.game)),

  importFile: exclusive((file) => importFrom({ file, headings: new Map() })),

  readAgain: exclusive((last) =>
    importFrom({ ...last, headings: new Map([...last.headings, ...last.changes]) }),
  ),

  setHeading(text, field) {
    reading.changes.set(text, field);
    show();
  },

  closeImport() {
    const keepsNotes = reading?.refusal;
    reading = null;
    if (keepsNotes) show();
    else editGame({ notes: [] });
  },
};

workOffline();
exclusive(async () => {
  await loadLanguage();
  rules = await loadRules("skull-king");
  store = openPad(rules, catchUp);
  pad = store.load() ?? { setup: firstSetup(rules), game: null, past: {}, undo: [] };
  show();
})();
