// What an import noticed, and what it took each column for. The players can correct that.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { listed } from "../lib/words.js";
import { fieldChoices } from "./fields.js";
import { groupsOf, placeOf, withoutQueryHint } from "./headings.js";

/** @import {Layout, LayoutItem, Reading} from "./types.js" */

/**
 * @typedef {object} Actions
 * @property {(text: string, field: string) => void} setHeading
 * @property {(last: Reading) => void} readAgain
 * @property {() => void} closeImport
 */

const MOST_PLACES = 20;

/**
 * @param {string[]} notes
 * @param {Reading | null} reading Null after a reload, since the file is not stored.
 * @param {Actions} actions
 */
export function importView(notes, reading, actions) {
  const { refusal, layout } = reading ?? {};
  if (!notes.length && !refusal && !layout) return null;
  const list = notes.map((note) => h("li", {}, withoutQueryHint(note)));
  return h(
    "section.note.stack.import",
    {},
    h("h2", FOCUS, refusal ? t("The file could not be scored") : t("About the imported file")),
    refusal
      ? h("p", { role: "alert" }, withoutQueryHint(refusal), " ", t("Nothing has been changed."))
      : list.length > 0 && h("ul.import-notes", { tabindex: 0 }, list),
    reading && layout && layoutView(layout, reading, actions),
    button("button", { onclick: actions.closeImport }, refusal ? t("Cancel") : t("Got it")),
  );
}

/**
 * @param {Layout} layout
 * @param {Reading} reading
 * @param {Actions} actions
 */
function layoutView(layout, reading, { setHeading, readAgain }) {
  const { headings, changes, refusal } = reading;
  const onclick = () => readAgain(reading);
  const groups = groupsOf(layout, headings);
  const skipped = groups.flatMap(({ items }) => items).filter(({ field }) => !field).length;
  /** @param {import("./headings.js").Group} group */
  const control = ({ items, heading, field, text }) => {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => setHeading(text, target.value);
    const players = new Set(items.flatMap(({ player }) => player ?? []));
    const where = [placesOf(items), ...players].join(" · ");
    return h(
      "label",
      {},
      h("span", {}, h("b", {}, heading ?? t("No heading")), " ", h("small", {}, where)),
      h("select", { value: changes.get(text) ?? field, onchange }, fieldChoices()),
    );
  };
  return h(
    "details",
    { open: Boolean(refusal) || skipped > 0 || headings.size > 0 },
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
      h("p", {}, t("Change any that is wrong, and have the file read again.")),
      h("div.headings", {}, groups.map(control)),
      // A refusal stops the reading, so all that comes after it would be listed.
      !refusal && skippedNote(layout),
      button("button.primary", { off: !changes.size, onclick }, t("Read it again")),
    ),
  );
}

/**
 * The rows that are not counted or, where the fields run down the side, the columns.
 * @param {Layout} layout
 */
function skippedNote({ columns, rows, skipped_rows }) {
  const items = rows.length
    ? columns.filter(({ field }) => !field)
    : skipped_rows.map((row) => ({ row }));
  return items.length > 0 && h("p", {}, t("Not counted: {places}", { places: placesOf(items) }));
}

/** @param {Pick<LayoutItem, "column" | "row">[]} items */
function placesOf(items) {
  const first = items.slice(0, MOST_PLACES).map(placeOf);
  const places = items.length > MOST_PLACES ? `${first.join(", ")}, …` : listed(first);
  return items[0]?.column
    ? tn("Column {places}", "Columns {places}", items.length, { places })
    : tn("Row {places}", "Rows {places}", items.length, { places });
}
