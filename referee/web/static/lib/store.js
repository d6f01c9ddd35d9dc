// Keeps a game in the browser. What cannot be read is set aside until the user deletes it.

import { h, render } from "./dom.js";
import { download } from "./handover.js";

const FORMAT = 1;

export const isObject = (value) => value?.constructor === Object;
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);
export const isText = (value) => typeof value === "string";

export function openStore(name, isReadable) {
  const key = `referee.${name}`;
  const aside = `${key}.unreadable.`;
  let storage = null;
  let saving = true;

  function load() {
    let text = null;
    try {
      storage = localStorage;
      text = storage.getItem(key);
      if (text === null) return null;
      const { format, ...data } = JSON.parse(text);
      if (format === FORMAT && isReadable(data)) return data;
      setAside();
    } catch {
      if (text === null) saving = false;
      else setAside();
    } finally {
      showNotes();
    }
    return null;
  }

  function save(data) {
    try {
      storage.setItem(key, JSON.stringify({ format: FORMAT, ...data }));
      saving = true;
    } catch {
      saving = false;
    }
    showNotes();
  }

  function setAside() {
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
    const discard = () => {
      if (confirm("Delete the unreadable game for good?")) storage.removeItem(copy);
      showNotes();
    };
    return h(
      "div.note.stack",
      {},
      h("p", {}, "A game stored in this browser could not be read, so it has been set aside."),
      h(
        "div.row",
        {},
        h("button", { onclick: keep }, "Download it"),
        h("button", { onclick: discard }, "Delete it"),
      ),
    );
  }

  function showNotes() {
    const copies = Object.keys(storage ?? {}).filter((each) => each.startsWith(aside));
    const unsaved = "This browser is not storing the game, so a reload would lose it.";
    render(
      document.getElementById("storage"),
      !saving && h("p.note", { role: "alert" }, unsaved),
      copies.map(unreadable),
    );
  }

  // A page that another tab has overtaken would write its older game over the newer one.
  addEventListener("storage", (event) => event.key === key && location.reload());
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  return { load, save, setAside };
}
