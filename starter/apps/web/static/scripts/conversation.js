// The conversation, apart from how it looks. Its history lives here, in the browser, and travels with each request.
// Moves wait in an outbox and go one at a time, since each needs the history that the last one returned.
import { call, Refused, Unanswered } from "./api.js";
import * as moves from "./moves.js";
import { isImpersonal, keptCount, mayQuoteAFact, statesAFact } from "./personal.js";
import * as storage from "./storage.js";

const PAGE_SIZE = 12;
const KEPT_LINES = 60;

const saved = storage.load();
let tag; // the server's mark for this shopper: null for a stranger, and undefined until it has said
let reply = null;
let lines = [];
let outbox = [];
let status = "idle"; // or "sending", or "failed"
let page;

export const latestReply = () => reply;
export const isBusy = () => status === "sending";

// `identify()` gives the shopper's tag, `show(view)` follows every change, and `answered(reply)` each of their moves.
export function begin(callbacks) {
  page = callbacks;
  if (saved?.tag === null) ({ reply, lines } = saved); // anyone else's waits until we know that it is still them
  storage.onErasedElsewhere((isEverything) => (isEverything ? clear() : followMemory()));
  sendAll();
}

// For what was typed, which waits its turn. It takes the place of moves that failed.
export function send(move) {
  if (status === "failed") {
    const abandoned = outbox.splice(0).filter(({ said }) => said && said !== move.said);
    lines = [...lines, ...abandoned.map(({ said }) => ({ who: "shopper", text: said, failed: true }))];
  }
  outbox.push(move);
  sendAll();
}

// For buttons. While a reply is on its way they belong to a screen that is about to change, so they do nothing.
export function press(move) {
  if (!isBusy()) send(move);
}

export const retry = sendAll;

// The shopper has opted in, or out, and is still the same person.
export function retag(newTag) {
  if (tag !== undefined) tag = newTag;
}

export function erase() {
  storage.eraseEverywhere(true);
  clear();
}

// A fact has been forgotten or corrected. The server takes it from the history, and the log is ours to clean.
export function forgetWords() {
  storage.eraseEverywhere(false);
  followMemory();
}

function followMemory() {
  send(moves.afterForgetting());
  lines = lines.filter(isImpersonal);
  publish();
}

function clear() {
  [reply, lines, outbox] = [null, [], []];
  send(moves.refresh());
}

async function sendAll() {
  if (isBusy()) return publish();
  status = "sending";
  try {
    publish();
    if (tag === undefined) await resume();
    while (outbox.length) await deliver(outbox[0]);
    status = "idle";
  } catch (error) {
    status = "failed";
    if (!(error instanceof Unanswered)) throw error;
  } finally {
    publish();
  }
}

// Unless someone else has logged in since.
async function resume() {
  tag = await page.identify();
  const isTheirs = saved?.tag === tag;
  if (!isTheirs) [reply, lines] = [null, []];
  else if (!reply) ({ reply, lines } = saved);
  outbox.unshift(moves.refresh(), ...(isTheirs ? saved.outbox : []));
  publish();
}

async function deliver(move) {
  const request = { ...move.request, history: reply?.history ?? null, top_k: PAGE_SIZE };
  const result = await call(move.route, request).catch((error) => {
    if (error instanceof Refused) return error;
    throw error;
  });
  if (outbox[0] !== move) return; // everything was erased meanwhile
  if (result instanceof Refused) recover(move, result);
  else accept(move, result);
  publish();
  if (move.said && result === reply) page.answered(reply);
}

function accept(move, next) {
  outbox.shift();
  const hasForgotten = next.forgotten.length > 0;
  if (hasForgotten) storage.eraseEverywhere(false);
  if (hasForgotten || (moves.isRefresh(move) && keptCount(next) < keptCount(reply))) lines = lines.filter(isImpersonal);
  if (!move.said && !move.notice && reply && gist(reply) === gist(next)) {
    reply = { ...next, suggestions: reply.suggestions }; // what was said last still stands
    return;
  }
  const { message, link, about, comparison } = next;
  const text = move.notice ? `${move.notice} ${message}` : message;
  const said = hasForgotten ? [] : linesOf(move).map((line) => ({ ...line, impersonal: !statesAFact(next) }));
  const answer = { who: "shop", text, link, about, comparison, impersonal: !mayQuoteAFact(next) };
  lines = [...lines, ...said, answer].slice(-KEPT_LINES);
  reply = next;
}

// A refused move was made on a list that is out of date. If even a refresh is refused, the history is of no use.
function recover(move, refusal) {
  if (!moves.isRefresh(move)) {
    lines = [...lines, ...linesOf(move)];
    outbox[0] = moves.after(refusal, move);
  } else if (reply) {
    [reply, lines] = [null, []];
  } else {
    throw new Unanswered();
  }
}

const gist = ({ total, question }) => JSON.stringify([total, question]);
const linesOf = ({ said }) => (said ? [{ who: "shopper", text: said }] : []);

function publish() {
  if (tag !== undefined) storage.save({ tag, reply, lines, outbox: outbox.filter((move) => !moves.isRefresh(move)) });
  const waiting = outbox.flatMap(linesOf).map((line) => (status === "failed" ? { ...line, failed: true } : line));
  page.show({ reply, lines: [...lines, ...waiting], status, isKept: Boolean(saved) || lines.length > 0 });
}
