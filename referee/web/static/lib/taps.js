// Makes a double tap do one thing. For a moment after a tap, an unseen shield covers the place
// where the control was, so the second tap cannot reach whatever appears there. A control that is
// meant to be tapped quickly, such as a stepper's, is marked `data-repeats` and gets no shield.
// Undo is marked `data-undo`: it is tapped several times in a row, but one tap too many loses a step.

import { isIdle, whenIdle } from "./idle.js";

const SHIELD_MS = 400;
const UNDO_SHIELD_MS = 250;
const MARGIN_PX = 8;

const shield = Object.assign(document.createElement("div"), { className: "shield" });
/** @type {DOMRect | null} */
let tapped = null;
let isUndoing = false;
let timer = 0;
/** Where the shield last was, and until when, on the clock of `event.timeStamp`. */
let cover = { left: 0, top: 0, width: 0, height: 0, until: 0 };

/** Call it again when a tap's effect comes late, as with the answer of a slow server. */
export function shieldLastTap() {
  if (tapped && !isUndoing) shieldUntil(tapped, performance.now() + SHIELD_MS);
}

/**
 * @param {DOMRect} place
 * @param {number} until
 */
function shieldUntil(place, until) {
  const box = {
    left: place.left - MARGIN_PX,
    top: place.top - MARGIN_PX,
    width: place.width + 2 * MARGIN_PX,
    height: place.height + 2 * MARGIN_PX,
  };
  cover = { ...box, until };
  for (const [name, pixels] of Object.entries(box)) shield.style.setProperty(name, `${pixels}px`);
  shield.hidden = false;
  // Nothing outside an open dialog can cover it.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.toggleAttribute("hidden", true), until - performance.now());
}

/**
 * On a busy phone the shield can lift while a tap that fell on it is still in the queue. A shield
 * that was taken out of the page, as the tests do to skip the wait, holds nothing back.
 * @param {MouseEvent} event
 */
function fellOnShield({ clientX: x, clientY: y, timeStamp }) {
  const { left, top, width, height, until } = cover;
  const isInside = left <= x && x <= left + width && top <= y && y <= top + height;
  return shield.isConnected && shield.hidden && timeStamp < until && isInside;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, detail } = event;
  const byKeyboard = detail === 0;
  if (!byKeyboard && fellOnShield(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const control = target instanceof Element && target.closest("button, summary, label.switch");
  if (!control) return;
  tapped = byKeyboard || control.closest("[data-repeats]") ? null : control.getBoundingClientRect();
  const isUndo = control.matches("[data-undo]");
  // A busy page takes no tap, so one that comes while the last undo is with the server waits.
  if (isUndo && isUndoing && !isIdle()) whenIdle(undoAgain);
  else isUndoing = isUndo && isIdle();
  if (tapped && isUndo) shieldUntil(tapped, event.timeStamp + UNDO_SHIELD_MS);
  else shieldLastTap();
}

function undoAgain() {
  const undo = document.querySelector("[data-undo]");
  if (isUndoing && undo instanceof HTMLElement) undo.click();
}

/**
 * A key that is held down would press a button again and again.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const { key, repeat, target } = event;
  const isSingle = target instanceof Element && !target.closest("[data-repeats]");
  if (key === "Enter" && repeat && isSingle) event.preventDefault();
}

document.addEventListener("click", onClick, { capture: true });
document.addEventListener("keydown", onKey, { capture: true });
// A phone moves a tap to the nearest element that listens for one, so the shield has to listen.
shield.addEventListener("click", (event) => event.stopPropagation());
