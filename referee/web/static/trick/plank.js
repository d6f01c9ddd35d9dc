// Which pirates could walk the plank, by the cards that the API lists.

/**
 * The indexes of those that the table has to choose from. Empty if there is no choice.
 * @param {import("../lib/answers.js").Rules} rules
 * @param {string[]} cards
 */
export function plankChoices(rules, cards) {
  const walkers = rules.cards
    .flatMap((card) => [card, ...(card.played_as ?? [])])
    .filter((card) => card.walks_the_plank)
    .map(({ name }) => name);
  const indexes = [...cards.keys()].filter((index) => walkers.includes(cards[index]));
  return cards.includes("plank") && indexes.length > 1 ? indexes : [];
}
