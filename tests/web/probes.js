// What phone.py does inside a page. It runs before the page's own scripts.

addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
);

// No screen has room for a word of any length, so only those up to 20 letters count.
const WORD = /(?<![\p{L}\d])[\p{L}\d]{2,20}(?![\p{L}\d])/gu;
const NOT_PROSE = "pre, #link, .unseen, .brand, svg, select";

function tooWide() {
  if (document.documentElement.scrollWidth <= innerWidth) return [];
  return [...document.querySelectorAll("*")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth)
    .map((each) => `${each.localName}.${each.className}`);
}

function tooSmall() {
  return [...document.querySelectorAll("a, button, summary, select, input")]
    .map((control) => control.closest("label") ?? control)
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML);
}

/** The words that are split over two lines, or that stick out of their box. */
function* brokenWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (parent.closest(NOT_PROSE) || !parent.checkVisibility()) continue;
    const box = parent.closest("button, .card, .seat, .panel, body").getBoundingClientRect();
    const mayScroll = parent.closest("table");
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      if (!parts.length) continue;
      const isSplit = parts.at(-1).top - parts[0].top > 4;
      const sticksOut = parts[0].left < box.left - 1 || parts[0].right > box.right + 1;
      if (isSplit || (sticksOut && !mayScroll)) yield word;
    }
  }
}

/**
 * Taps again where the next tap falls, 200 ms after that tap's effect: by then the next screen is
 * under the finger. It carries that time, so that a busy machine cannot stretch the 200 ms.
 */
async function secondTap() {
  const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
  const first = await new Promise((tapped) => addEventListener("click", tapped, { once: true }));
  const { clientX, clientY } = first;
  let effect = first.timeStamp;
  while (document.querySelector("body:not(:has(dialog)) [aria-busy=true]")) {
    effect = performance.now();
    await sleep(5);
  }
  await sleep(200);
  const tap = new MouseEvent("click", {
    bubbles: true,
    cancelable: true,
    detail: 2,
    clientX,
    clientY,
  });
  Object.defineProperty(tap, "timeStamp", { value: effect + 200 });
  document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
}

globalThis.probes = {
  layoutFaults: () => [...tooWide(), ...tooSmall(), ...brokenWords()],
  expectDoubleTap() {
    this.doubleTap = secondTap();
  },
  unfoldTo(control) {
    for (const each of document.querySelectorAll("details")) each.open ||= each.contains(control);
  },
};
