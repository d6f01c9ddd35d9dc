// Keeps a copy of the pages for when there is no network. The network is always asked first, so an
// upgrade shows on the next load. The server sets `self.site` in a line before this file.

/** @typedef {{digest: string, files: string[]}} Site */
const worker = /** @type {ServiceWorkerGlobalScope & {site: Site}} */ (/** @type {any} */ (self));
const { scope } = worker.registration;

// Several Referees can share an origin, each under its own path.
const PREFIX = `referee ${scope} `;
const COPY = PREFIX + worker.site.digest;
const PAGE_PATIENCE_MS = 3000;
const FILE_PATIENCE_MS = 10_000;
// Less than a page waits for an answer, or the page would give up while a copy is at hand.
const ANSWER_PATIENCE_MS = 2000;

const inScope = (/** @type {string} */ path) => new URL(path, scope).href;
const files = worker.site.files.map(inScope);
// What the pages ask the server as they load. Each query has an answer of its own.
const answers = ["words.json", "v1/skull-king/rules", "v1/coup/rules"].map(inScope);

/** The tabs whose page came from the copy. So do their scripts, or two versions could mix. */
const tabsOnTheCopy = new Set();

worker.addEventListener("install", (event) => event.waitUntil(makeCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  const [address] = url.split(/[?#]/);
  if (mode !== "navigate") {
    if ([...files, ...answers].includes(address)) event.respondWith(partOfPage(event, address));
  } else if (files.includes(address) || files.includes(address.replace(/\/$/, ""))) {
    event.respondWith(page(event, address));
  }
});

async function makeCopy() {
  const copy = await caches.open(COPY);
  await copy.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // The pages are worth keeping even without the answers.
  await copyAnswers(copy).catch(() => {});
  await worker.skipWaiting();
}

/**
 * In the browser's own language and then in each one, since a worker cannot see which was chosen.
 * @param {Cache} copy
 */
async function copyAnswers(copy) {
  const add = (/** @type {string} */ query) =>
    Promise.allSettled(answers.map((answer) => copy.add(answer + query)));
  await add("");
  /** @type {import("./static/lib/answers.js").Words} */
  const { languages } = (await (await copyOf(inScope("words.json")))?.json()) ?? { languages: [] };
  for (const { code } of languages) await add(`?lang=${code}`);
}

async function dropOlderCopies() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== COPY) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {string} url */
const copyOf = (url) => caches.match(url, { cacheName: COPY, ignoreVary: true });

/**
 * @param {FetchEvent} event
 * @param {string} address without the query
 */
async function page(event, address) {
  const fetching = fetch(event.request);
  const fresh = await inTime(fetching, PAGE_PATIENCE_MS);
  if (fresh) return fresh;
  // A page's links are relative, so they hold only without a trailing slash.
  if (!files.includes(address))
    return Response.redirect(address.slice(0, -1) + new URL(event.request.url).search);
  const kept = await copyOf(address);
  if (kept) tabsOnTheCopy.add(event.resultingClientId);
  return kept ?? fetching;
}

/**
 * @param {FetchEvent} event
 * @param {string} address without the query
 */
async function partOfPage(event, address) {
  const { request, clientId } = event;
  const isAnswer = answers.includes(address);
  const kept = await copyOf(isAnswer ? request.url : address);
  if (kept && tabsOnTheCopy.has(clientId)) return kept;
  const fetching = fetch(request);
  if (isAnswer) event.waitUntil(keep(request.url, fetching));
  const fresh = await inTime(fetching, isAnswer ? ANSWER_PATIENCE_MS : FILE_PATIENCE_MS);
  return fresh ?? kept ?? fetching;
}

/**
 * An answer that comes too late for this page is kept for the next.
 * @param {string} url
 * @param {Promise<Response>} fetching
 */
async function keep(url, fetching) {
  const answer = await fetching.then(
    (response) => response.clone(),
    () => null,
  );
  // A newer worker may have dropped this copy, and opening it would bring it back.
  if (answer?.ok && (await caches.has(COPY))) await (await caches.open(COPY)).put(url, answer);
}

/**
 * Null if the network fails or is too slow, or a proxy answers for a server that is down.
 * @param {Promise<Response>} fetching
 * @param {number} milliseconds
 * @returns {Promise<Response | null>}
 */
function inTime(fetching, milliseconds) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(null), milliseconds);
    fetching.then(
      (response) => resolve(response.status < 500 ? response : null),
      () => resolve(null),
    );
  });
}
