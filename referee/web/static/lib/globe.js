// Chooses the page's language, and draws the switch under the globe.

import { choose } from "./confirm.js";
import { h, render } from "./dom.js";
import { emblem } from "./emblems.js";
import { freshOrKept } from "./kept.js";
import { fetchWords, language, learnWords, t } from "./language.js";

const CHOICE = "referee.language";
const COPY = "referee.words";

/** Loads the words, translates the HTML and draws the switch. It never fails: English stays. */
export async function loadLanguage() {
  const words = await wordsOrCopy(chosenLanguage()).catch(() => null);
  if (!words) return;
  learnWords(words);
  document.documentElement.lang = language();
  translateMarkup();
  drawSwitch(words.languages);
}

/** @param {string | null} code */
async function wordsOrCopy(code) {
  const asking = fetchWords(code).then((words) => ({ code, words }));
  const isUsable = (/** @type {{code: string | null}} */ copy) => copy.code === code;
  return (await freshOrKept(COPY, asking, isUsable)).words;
}

function translateMarkup() {
  /** @param {string | null} text */
  const translated = (text) => t((text ?? "").trim().replace(/\s+/g, " "));
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = translated(element.textContent);
  }
  for (const element of document.querySelectorAll("[data-t-attrs]")) {
    for (const name of element.getAttribute("data-t-attrs")?.split(" ") ?? []) {
      element.setAttribute(name, translated(element.getAttribute(name)));
    }
  }
}

/** @param {import("./answers.js").Words["languages"]} languages */
function drawSwitch(languages) {
  const place = document.getElementById("language");
  if (!place) return;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => onChoice(target);
  render(
    place,
    emblem("globe"),
    h(
      "select",
      { "aria-label": t("Language"), value: language(), onchange },
      languages.map(({ code, name }) => h("option", { value: code, lang: code }, name)),
    ),
  );
}

/** Null leaves the choice to the browser's own languages. */
function chosenLanguage() {
  const inAddress = new URLSearchParams(location.search).get("lang");
  try {
    return inAddress ?? localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/**
 * A switch reloads the page. Only the server, or a service worker with a copy of this language, can
 * bring it back, so the browser's own cache is not asked.
 * @param {HTMLSelectElement} select
 */
async function onChoice(select) {
  const code = select.value;
  const words = await fetchWords(code, "no-store").catch(() => null);
  if (select.value !== code) return;
  if (words?.language === code) return switchTo(code);
  select.value = language();
  await choose(
    t("Changing the language needs the server, which cannot be reached."),
    [],
    t("Close"),
  );
}

/** @param {string} code */
function switchTo(code) {
  const address = new URL(location.href);
  try {
    localStorage.setItem(CHOICE, code);
    address.searchParams.delete("lang");
  } catch {
    // A browser that stores nothing keeps the choice in the address.
    address.searchParams.set("lang", code);
  }
  history.replaceState(history.state, "", address);
  location.reload();
}
