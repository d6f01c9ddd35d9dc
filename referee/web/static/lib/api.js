// Calls the API. Every rule that the pages know comes through here.

import { showRequest } from "./curl.js";
import { language, t } from "./language.js";
import { giveUpAfter } from "./patience.js";
import { addressOf } from "./root.js";

const PATIENCE_MS = 10_000;
const JSON_TYPE = "application/json";

export class Unreachable extends Error {}

/** The API's no, or the page's own. `pointer` is the field at fault, as a JSON Pointer. */
export class Refusal extends Error {
  constructor(message, { status = 422, pointer = "" } = {}) {
    super(message);
    Object.assign(this, { status, pointer });
  }

  /** The same request would be refused again. */
  get isFinal() {
    return [400, 409, 413, 415, 422].includes(this.status);
  }
}

/** A `background` request only prepares the page, so it does not replace the curl command. */
export const get = (path, { background } = {}) => send({ path, headers: {}, background });

export function post(path, json, { accept, background } = {}) {
  const headers = { "Content-Type": JSON_TYPE, ...(accept && { Accept: accept }) };
  return send({ path, headers, body: JSON.stringify(json), background });
}

export function upload(path, file, type) {
  return send({ path, headers: { "Content-Type": type }, body: file });
}

async function send(request) {
  const { path, body, background } = request;
  const headers = { ...request.headers, "Accept-Language": language() };
  if (!background) showRequest({ path, headers, body });
  let response, answer;
  try {
    const signal = giveUpAfter(PATIENCE_MS);
    const method = body ? "POST" : "GET";
    response = await fetch(addressOf(path), { method, headers, body, signal });
    // A file stays bytes, so that its byte-order mark survives.
    answer = await (response.ok && headers.Accept ? response.blob() : response.json());
  } catch (cause) {
    throw new Unreachable(t("The server cannot be reached."), { cause });
  }
  if (response.ok) return answer;
  const [first] = answer.errors ?? [];
  const { status } = response;
  const refusal = new Refusal(first?.message ?? answer.detail, { status, pointer: first?.pointer });
  if (!refusal.isFinal) refusal.message = t("The server cannot answer just now.");
  throw Object.assign(refusal, { errors: answer.errors, layout: answer.layout });
}
