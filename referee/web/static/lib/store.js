// Keeps a game in the browser. What cannot be read is set aside until the user deletes it.

import { confirmed } from "./confirm.js";
import { h, render } from "./dom.js";
import { download } from "./handover.js";
import { whenIdle } from "./idle.js";
import { t } from "./language.js";

const FORMAT = 1;

export const isObject = (value) => value?.constructor === Object;
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);
export const isText = (value) => typeof value === "string";

/**
 * A tab never writes over what another has stored since. It is given that instead, in `onNewer`,
 * which must put it in the place of the page's own game before it waits for anything.
 * @param {string} name
 * @param {(data: any) => unknown} isReadable
 * @param {(data: any) => void} [onNewer] Without it the page is reloaded.
 */
export function openStore(name, isReadable, onNewer) {
  const key = `referee.${name}`;
  const aside = `${key}.unreadable.`;
  let storage = null;
  let saving = true;
  let askedToPersist = false;
  let lastSeen = null;
  let wasRefused = false;

  function parsed(text) {
    try {
      const { format, ...data } = JSON.parse(text);
      return format === FORMAT && isReadable(data) ? data : null;
    } catch {
      return null;
    }
  }

  function load() {
    try {
      storage = localStorage;
      lastSeen = storage.getItem(key);
    } catch {
      storage = null;
      saving = false;
    }
    const data = parsed(lastSeen);
    if (lastSeen !== null && !data) setAside();
    showNotes();
    return data;
  }

  const isOvertaken = () => ![null, lastSeen].includes(storage?.getItem(key) ?? null);

  function catchUp() {
    if (!isOvertaken()) return;
    // An open question, or a change that is with the server, is about the older game.
    document.querySelector("dialog[open]")?.close();
    whenIdle(() => {
      if (!isOvertaken()) return;
      const text = storage.getItem(key);
      const data = parsed(text);
      if (!data || !onNewer) return location.reload();
      lastSeen = text;
      onNewer(data);
    });
  }

  function save(data) {
    wasRefused = isOvertaken();
    if (wasRefused) {
      showNotes();
      catchUp();
      return false;
    }
    try {
      const text = JSON.stringify({ format: FORMAT, ...data });
      storage.setItem(key, text);
      lastSeen = text;
      saving = true;
    } catch {
      saving = false;
    }
    if (saving && data.game && !askedToPersist) {
      // Or the browser may clear the game when it is short of room.
      navigator.storage?.persist?.().catch(() => {});
      askedToPersist = true;
    }
    showNotes();
    return saving;
  }

  function setAside() {
    if (isOvertaken()) return catchUp();
    try {
      storage.setItem(aside + Date.now(), storage.getItem(key));
      storage.removeItem(key);
    } catch {
      // With no room for a copy, the original must not be written over.
      storage = null;
      saving = false;
    }
    showNotes();
  }

  function unreadable(copy) {
    const keep = () => download(`${name}.json`, new Blob([storage.getItem(copy)]));
    const discard = async () => {
      if (await confirmed(t("Delete the unreadable game for good?"), t("Delete it")))
        storage.removeItem(copy);
      showNotes();
    };
    return h(
      "div.note.stack",
      {},
      h("p", {}, t("A game stored in this browser could not be read, so it has been set aside.")),
      h(
        "div.row",
        {},
        h("button", { onclick: keep }, t("Download it")),
        h("button", { onclick: discard }, t("Delete it")),
      ),
    );
  }

  function showNotes() {
    const copies = Object.keys(storage ?? {}).filter((each) => each.startsWith(aside));
    const unsaved = t("This browser is not storing the game, so a reload would lose it.");
    const refused = t("The game has changed in another tab, so your last step here was not kept.");
    render(
      document.getElementById("storage"),
      !saving && h("p.note", { role: "alert" }, unsaved),
      wasRefused && h("p.note", { role: "alert" }, refused),
      copies.map(unreadable),
    );
  }

  // A tab that was asleep, or in the history, may have had no `storage` event.
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, catchUp);

  return { load, save };
}
