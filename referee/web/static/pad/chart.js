// Totals by round. Each line has its own colour and dashes, which the standings repeat.

import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";

const [WIDTH, HEIGHT] = [340, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 332, 10, 158];

export function swatch(seat) {
  return h(
    "svg.swatch",
    { viewBox: "0 0 28 8", "aria-hidden": true },
    h(`path.series.seat-${seat}`, { d: "M2 4h24" }),
  );
}

export function chart(names, rounds) {
  const series = names.map((name) => totalsOf(name, rounds));
  const ticks = ticksFor(series.flat());
  const x = (round) => LEFT + ((RIGHT - LEFT) * round) / rounds.length;
  const y = (total) => BOTTOM - ((BOTTOM - TOP) * (total - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const every = Math.ceil(rounds.length / 12);
  return h(
    "svg.chart",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Chart of totals by round. The table of rounds has the same figures.",
    },
    ticks.map((tick) => [
      h("path.grid", { class: tick === 0 && "zero", d: `M${LEFT} ${y(tick)}H${RIGHT}` }),
      h("text", { x: LEFT - 6, y: y(tick) + 4, "text-anchor": "end" }, figure(tick)),
    ]),
    rounds
      .filter(({ round }) => round % every === 0)
      .map(({ round }) =>
        h("text", { x: x(round), y: HEIGHT - 5, "text-anchor": "middle" }, round),
      ),
    series.map((totals, seat) => [
      h(`polyline.series.seat-${seat}`, {
        points: totals.map((total, round) => `${x(round)},${y(total)}`).join(" "),
      }),
      h(`circle.seat-${seat}`, { cx: RIGHT, cy: y(totals.at(-1)), r: 3.5 }),
    ]),
  );
}

/** From before the first round. A player who has no line in a round keeps their total. */
function totalsOf(name, rounds) {
  const totals = [0];
  for (const { players } of rounds)
    totals.push(players.find((line) => line.name === name)?.total ?? totals.at(-1));
  return totals;
}

/** A few round numbers that span the values. */
function ticksFor(values) {
  const [low, high] = [Math.min(...values), Math.max(10, ...values)];
  const rough = (high - low) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((size) => size >= rough);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}
