// Requests to the server. Each call ends in a result, or in one of these two errors, whose messages are fit to show.
import { LANGUAGE, text } from "./words.js";

const PATIENCE_MS = 30_000;
const KEEPALIVE_BYTES = 60_000; // browsers refuse to keep more than 64 KiB on its way

let latestLanguage = LANGUAGE; // of an answer

// The same request may well work later.
export class Unanswered extends Error {
  message = text("unanswered");
}

// The same request will never work. The server's reason is for programmers, and is not shown.
export class Refused extends Error {
  constructor({ code }) {
    super(text("refused"));
    this.isSoldOut = code === "not_on_offer";
  }
}

const postOf = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

// A POST whose answer nobody waits for. It goes on if the page is left, and a failure is silent.
export function tell(route, body) {
  const post = postOf(body);
  const keepalive = new Blob([post.body]).size <= KEEPALIVE_BYTES;
  fetch(`api/${route}`, { ...post, keepalive }).catch(() => {});
}

// Whether the shop has changed its language since this page was loaded.
export const hasChangedLanguage = () => latestLanguage !== LANGUAGE;

// A GET, or with a body a POST.
export async function call(route, body) {
  const post = postOf(body);
  let response, data;
  try {
    response = await fetch(`api/${route}`, { ...(body && post), signal: AbortSignal.timeout(PATIENCE_MS) });
    data = await response.json();
  } catch {
    throw new Unanswered();
  }
  latestLanguage = response.headers.get("Whittle-Language") ?? latestLanguage;
  if (response.ok) return data;
  throw response.status === 400 ? new Refused(data) : new Unanswered();
}
