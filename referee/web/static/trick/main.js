// "Who wins this trick?" The address holds the trick.

import { button } from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { loadLanguage } from "../lib/globe.js";
import { copyText } from "../lib/handover.js";
import { t } from "../lib/language.js";
import { workOffline } from "../lib/offline.js";
import { exclusive, newest } from "../lib/tasks.js";
import { loadRules } from "../lib/titles.js";
import { linkTo, readAddress, writeAddress } from "./address.js";
import { borrowedBoxNote, boxPanel, boxQuestion, houseRules } from "./box.js";
import { deckView } from "./deck.js";
import { watchOverflow } from "./overflow.js";
import { plankChoices } from "./plank.js";
import { askDeck, askVerdict, refused } from "./questions.js";
import { couldBeRemembered, rememberBox } from "./remembered.js";
import { isLeft } from "./supply.js";
import { playedView, verdictView } from "./verdict.js";

let rules, trick;
let deck = { options: null, cards: [] };
let answer = null;
let isStale = true;
let selected = null;
let sharing = null;
const undoable = [];

const settle = newest(
  async () => {
    const asked = trick;
    const { options } = asked;
    if (!options) return null;
    try {
      // The deck comes first, so that it is there even when the trick is refused.
      if (deck.options !== options) {
        const listed = await askDeck(rules, options);
        if (trick.options === options) deck = listed;
        if (trick !== asked) return null;
      }
      return await askVerdict(deck.rules, asked);
    } catch (error) {
      return refused(error, rules, deck.cards, asked.cards);
    }
  },
  (given) => {
    answer = given;
    isStale = false;
    draw();
  },
);

function show(next) {
  if (next.isOwnBox && next.options !== trick.options) rememberBox(rules, next.options);
  trick = next;
  selected = sharing = null;
  isStale = true;
  writeAddress(trick);
  draw();
  settle();
}

function change(changed) {
  if (trick.options) undoable.push(trick);
  else scrollTo(0, 0);
  show({ ...trick, ...(changed.cards && { plank: null }), ...changed });
}

const undo = () => show(undoable.pop());

function makeOwnBox() {
  rememberBox(rules, trick.options);
  show({ ...trick, isOwnBox: true });
}

// Any tap withdraws "Try again", so one that changes nothing has to ask instead.
function askIfUnanswered() {
  if (!answer && !isStale) settle();
}

function select(index) {
  selected = index === selected ? null : index;
  draw();
  askIfUnanswered();
}

async function share() {
  askIfUnanswered();
  sharing = t("Copy this link:");
  draw();
  if (await copyText(document.getElementById("link"))) sharing &&= t("Link copied:");
  draw();
}

function tools(others) {
  if (selected !== null) {
    return [
      button("button", { onclick: () => change({ cards: others }) }, t("Take it back")),
      button("button", { onclick: () => select(null) }, t("Cancel")),
    ];
  }
  const off = !trick.cards.length;
  return [
    button("button", { off: !undoable.length, onclick: undo, "data-undo": true }, t("Undo")),
    button("button", { off, onclick: () => change({ cards: [], secondCard: true }) }, t("Clear")),
    button("button", { off, onclick: share }, t("Share")),
  ];
}

function draw() {
  const { cards, options } = trick;
  const app = document.getElementById("app");
  const setOptions = (changed) => change({ options: changed });
  if (!options) return render(app, boxQuestion(rules, setOptions));
  const others = cards.filter((_, index) => index !== selected);
  const play = (name) =>
    change({ cards: Object.assign([...cards], { [selected ?? cards.length]: name }) });
  const view = {
    ...trick,
    answer,
    isStale,
    selected,
    pirates: plankChoices(deck.rules ?? rules, cards),
    houseRules: houseRules(rules, options),
  };
  const isBorrowed = !trick.isOwnBox && couldBeRemembered(rules, options);
  render(
    app,
    h(
      "div.trick-page",
      {},
      h(
        "div.box-and-deck",
        {},
        boxPanel(rules, options, setOptions, isBorrowed && borrowedBoxNote(makeOwnBox)),
        deckView(deck.cards, (name) => isLeft(rules, others, name), play),
      ),
      h(
        "section.panel.felt.trick",
        {},
        playedView(view, select),
        verdictView(view, change),
        h(
          "div.trick-foot",
          {},
          h(
            "p.soft.sharing",
            { role: "status" },
            sharing && [h("b", {}, sharing), " ", h("span", { id: "link" }, linkTo(trick))],
          ),
          h("div.trick-tools", { key: selected === null }, tools(others)),
        ),
      ),
    ),
  );
  watchOverflow();
}

workOffline();
exclusive(async () => {
  await loadLanguage();
  rules = await loadRules("skull-king");
  trick = readAddress(rules);
  draw();
  settle();
})();
