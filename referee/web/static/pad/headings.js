// Turns the API's `layout` into things to choose a field for, and the choices into its `heading`.

import { SKIP } from "./fields.js";

/** @import {Layout, LayoutItem, Upload} from "./types.js" */

/**
 * Columns or rows that share one control.
 * @typedef {object} Group
 * @property {LayoutItem[]} items
 * @property {string | null} heading
 * @property {string} field What they were taken for.
 * @property {string} text What the API's `heading` calls them.
 */

/** @param {Pick<LayoutItem, "column" | "row">} item */
export const placeOf = ({ column, row }) => column ?? String(row);

/**
 * Those with one heading go together, unless they were read or corrected differently.
 * @param {Layout} layout
 * @param {Upload["headings"]} given
 * @returns {Group[]}
 */
export function groupsOf({ columns, rows }, given) {
  const all = rows.length ? rows : columns;
  // The API takes `B` for a heading before it takes it for a column's letter.
  const headings = new Set(all.map(({ heading }) => heading?.toUpperCase()));
  /** @param {LayoutItem} item */
  const isGivenByPlace = (item) => given.has(placeOf(item)) && !headings.has(placeOf(item));
  return all.flatMap((item) => {
    const { heading } = item;
    const field = item.field ?? SKIP;
    const items = all.filter((each) => each.heading === heading);
    const isShared = items.every((each) => each.field === item.field && !isGivenByPlace(each));
    if (!heading || !isShared) return { items: [item], heading, field, text: placeOf(item) };
    return item === items[0] ? { items, heading, field, text: heading } : [];
  });
}

/**
 * The API's last sentence may show how to write `heading`. On the pad the controls do that.
 * @param {string} message
 */
export const withoutQueryHint = (message) => message.replace(/\. [^.]*heading=.*$/, ".");
