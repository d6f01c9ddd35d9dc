// What a number card shows, read from its name.

/** The Expansion Pack's cards have a mark in the corner. */
const PACK = new Map([
  ["7-extra", { number: "7", mark: "✦" }],
  ["8-extra", { number: "8", mark: "✦" }],
  ["0-14", { number: "?", mark: "0/14" }],
  ["0-14-low", { number: "0", mark: "0/14" }],
  ["0-14-high", { number: "14", mark: "0/14" }],
]);

/**
 * The suit, number and mark of a card as played, such as `green-7`. Null if it has no number.
 * @param {string} name
 * @returns {{suit: string, number: string, mark?: string} | null}
 */
export function numbered(name) {
  const wild = /^wild-15-([a-z]+)$/.exec(name);
  if (wild) return { suit: wild[1], number: "15", mark: "★" };
  const [, suit, rest] = /^([a-z]+)-(\d.*)$/.exec(name) ?? [];
  return suit ? { suit, ...(PACK.get(rest) ?? { number: rest }) } : null;
}
