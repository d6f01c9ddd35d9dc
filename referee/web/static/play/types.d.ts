// The parts of a seat's packet that the page reads, and what it keeps. openapi.yaml has them all.

import type { CoupRules } from "../coup/table.js";
import type { Options, Rules } from "../lib/answers.js";

export interface Move {
  type: string;
  player: string;
  target?: string | null;
  card?: string;
  cards?: string[];
  bid?: number;
  cannonball?: boolean;
}

export interface Choice {
  move: Move;
  label: string;
}

export interface GameEvent {
  type: string;
  message: string;
  player?: string;
  challenger?: string;
  card?: string;
  cards?: string[];
  claim?: string | null;
  round?: number;
  scores?: { player: string; rule: string }[];
}

export interface Trick {
  winner_index: number | null;
  plank_index: number | null;
  bonuses: { card: string; points: number }[];
  reason: { message: string };
}

export interface ScoreLine {
  name: string;
  bid: number;
  won: number;
  wager: number;
  cannonball: boolean;
  bonus_points: number;
  alliance_points: number;
  wager_points: number;
  points: number;
  total: number;
}

/** One move or more, as the player's seat was told them. */
export interface Entry {
  events: GameEvent[];
  trick?: Trick | null;
  scores?: ScoreLine[] | null;
}

export interface View {
  phase: string;
  step: string;
  winners: string[];
  next: { player: string }[];
  state: { options: Options; players: { name: string }[] };
}

export interface SkullKingPlayer {
  name: string;
  hand: string[];
  bid: number | null;
  has_bid: boolean;
  cannonball: boolean | null;
  won: number;
  wager: number;
  score: number;
}

export interface SkullKingView extends View {
  winning: string | null;
  standings: { name: string; total: number; rank: number }[];
  state: {
    options: Options & { schedule: number[] };
    round: number;
    leader: string;
    players: SkullKingPlayer[];
    graybeard: { won: number } | null;
    undealt?: string[];
  };
}

export interface CoupPlayer {
  name: string;
  coins: number;
  cards: (string | null)[];
  revealed: string[];
  drawn: (string | null)[];
  shown: string | null;
  allegiance: string | null;
}

export interface CoupView extends View {
  state: { options: Options; players: CoupPlayer[]; reserve: number };
}

export interface Seat<V = View> {
  player: string;
  view: V;
  prompt: string;
  choices: Choice[];
  violation: { message: string } | null;
}

export interface Game<V = View> {
  /** `skull-king` or `coup`. */
  name: string;
  /** The host's alone. It is sent back as it came, and nothing is drawn from it. */
  state: unknown;
  seat: Seat<V>;
  log: Entry[];
  /** A round's points, which stay until the player goes on. The view is already the next round's. */
  unreadScores?: ScoreLine[] | null;
}

export interface Setup {
  name: string;
  seats: number;
  options: Options;
  pace: "slow" | "normal" | "fast";
}

/** All that a game's screen is drawn from. */
export interface Screen<V = View> {
  /** Only Coup's screen reads the fields that are Coup's. */
  rules: CoupRules;
  /** Worded for this game's options. */
  tableRules: Rules["rules"];
  setup: Setup;
  game: Game<V>;
  /** Why the last move that was tried is illegal. */
  refusal: string | null;
  /** The moves that the tapped card or action stands for, if it is more than one. */
  offered: Choice[] | null;
  /** The places in the hand of the cards that are picked for a discard. */
  picked: number[];
  actions: Actions;
}

export interface Actions {
  play(move: Move): void;
  offer(choices: Choice[] | null): void;
  pick(places: number[]): void;
  skip(): void;
  nextRound(): void;
  rematch(): void;
  start(): void;
  editSetup(change: Partial<Setup>): void;
  showSetup(isShown: boolean): void;
}
