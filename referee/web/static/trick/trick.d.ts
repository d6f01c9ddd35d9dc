// The trick on the page, and the parts of the API's verdict that the page reads.

import type { Options } from "../lib/answers.js";

export interface Trick {
  cards: string[];
  options: Options;
  /** The index of the pirate who was chosen to walk the plank. */
  plank: number | null;
  /** Whether the Last Volley, if it is among the cards, added the last of them. */
  secondCard: boolean;
  /** False for a box that came with a link. Changes to it are not remembered. */
  isOwnBox: boolean;
}

/** POST /v1/skull-king/trick */
export interface Result {
  bonus: number;
  bonuses: { card: string; points: number }[];
  conditions: { message: string }[];
  unpaid: { message: string }[];
}

export type Answer = { result: Result } | { refusal: string };
