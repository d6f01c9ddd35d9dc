// What an import noticed, and what it took each column for. The players can correct that.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { listed } from "../lib/words.js";
import { fieldChoices, SKIP } from "./fields.js";

/** @import {Layout, LayoutItem, Reading} from "./types.js" */

/**
 * @typedef {object} Actions
 * @property {(heading: string, field: string) => void} setHeading
 * @property {() => void} readAgain
 * @property {() => void} closeImport
 */

/**
 * @param {string[]} notes
 * @param {Reading | null} reading Null after a reload, since the file is not stored.
 * @param {Actions} actions
 */
export function importView(notes, reading, actions) {
  if (!notes.length && !reading) return null;
  const isRefused = reading?.isRefused;
  const list = notes.map((note) => h("li", {}, note));
  return h(
    "section.note.stack.import",
    {},
    h("h2", FOCUS, isRefused ? t("The file could not be scored") : t("About the imported file")),
    isRefused
      ? h("p", {}, t("Nothing has been changed. Check what each column was taken for."))
      : list.length > 0 && h("ul.import-notes", { tabindex: 0 }, list),
    reading && layoutView(reading, actions),
    button("button", { onclick: actions.closeImport }, isRefused ? t("Cancel") : t("Got it")),
  );
}

/**
 * @param {Reading} reading
 * @param {Actions} actions
 */
function layoutView({ layout, headings, isRefused }, { setHeading, readAgain }) {
  const groups = [...byHeading(layout)];
  const skipped = [...layout.columns, ...layout.rows].filter(({ field }) => !field).length;
  /** @param {[string, LayoutItem[]]} group */
  const row = ([heading, items]) => {
    const field = headings.get(heading) ?? items.find((each) => each.field)?.field ?? SKIP;
    const title = items[0]?.heading ?? t("No heading");
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => setHeading(heading, target.value);
    const fixed = fixedTitle(field);
    return h(
      fixed ? "p" : "label",
      {},
      h("span", {}, h("b", {}, title), " ", h("small", {}, placesOf(items))),
      fixed ?? h("select", { value: field, onchange }, fieldChoices()),
    );
  };
  return h(
    "details",
    { open: isRefused || skipped > 0 || headings.size > 0 },
    h(
      "summary",
      {},
      h(
        "span",
        {},
        t("How the file was read"),
        skipped > 0 && h("small", {}, t("Not counted: {count}", { count: skipped })),
      ),
    ),
    h(
      "div.stack",
      {},
      layout.tab && h("p", {}, t("The tab “{name}” was read.", { name: layout.tab })),
      h("div.headings", {}, groups.map(row)),
      button("button.primary", { off: !headings.size, onclick: readAgain }, t("Read it again")),
    ),
  );
}

/**
 * A choice holds for every column or row with that heading, so they share one control.
 * @param {Layout} layout
 */
function byHeading({ columns, rows }) {
  /** @type {Map<string, LayoutItem[]>} */
  const groups = new Map();
  for (const item of [...columns, ...rows]) {
    // The API takes a column's letter for a missing heading, and has nothing for a row's.
    const heading = item.heading ?? item.column;
    if (heading) groups.set(heading, [...(groups.get(heading) ?? []), item]);
  }
  return groups;
}

/** @param {LayoutItem[]} items */
function placesOf(items) {
  const columns = items.flatMap(({ column }) => column ?? []);
  const rows = items.flatMap(({ row }) => row?.toString() ?? []);
  const players = new Set(items.flatMap(({ player }) => player ?? []));
  const places = columns.length
    ? tn("Column {places}", "Columns {places}", columns.length, { places: listed(columns) })
    : tn("Row {places}", "Rows {places}", rows.length, { places: listed(rows) });
  return [places, ...players].join(" · ");
}

/**
 * Where the fields run down the side, the columns hold no field of their own.
 * @param {string} field
 */
const fixedTitle = (field) =>
  ({ labels: t("Says what each row holds"), figures: t("Figures") })[field];
