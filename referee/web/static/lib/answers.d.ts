// The parts of the service's answers that every page reads. openapi.yaml has them in full.

export type OptionValue = boolean | number | string | (number | string)[];
export type Options = Record<string, OptionValue>;

export interface Titled {
  name: string;
  title: string;
}

export interface Option extends Titled {
  type: "boolean" | "choice" | "integer" | "integer-list";
  description: string;
  default: OptionValue;
  choices?: string[];
  choice_titles?: Record<string, string>;
  minimum?: number;
  maximum?: number;
  max_items?: number;
  // A copy that an earlier release kept has none of these.
  group?: string;
  min_players?: number;
  max_players?: number;
  max_players_when_off?: number;
}

export interface Card extends Titled {
  option: string | null;
  copies: number;
  kind?: string;
  suit?: string | null;
  number?: number | null;
  played_as?: (Titled & { walks_the_plank?: boolean })[];
  walks_the_plank?: boolean;
}

/** GET /v1/{game}/rules */
export interface Rules {
  min_players: number;
  max_players: number;
  rules: { id: string; text: string; in_play?: boolean }[];
  editions: (Titled & { hint?: string; options: Options })[];
  groups?: Titled[];
  options: Option[];
  cards: Card[];
  conflicts?: { option: string; other: string; value: OptionValue; message: string }[];
  schedules?: (Titled & { schedule: number[] })[];
}

/** What a settings form shows and changes. `players` is how many are seated, if that is known. */
export interface Form {
  rules: Rules;
  options: Options;
  set: (options: Options) => void;
  players?: number;
}

export interface Group extends Titled {
  members: Option[];
}

/** GET /words.json */
export interface Words {
  language: string;
  languages: { code: string; name: string }[];
  messages: Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
}
