// Where a conversation waits between page loads: in its tab, and for a while where the shop's other tabs can find it.
import { askHostToKeep, keptByHost } from "./host.js";

const KEY = `whittle:2:${location.pathname}`; // the number changes with the shape of what is saved
const SHARED_MS = 30 * 60 * 1000;

// A product's link opens a new tab, whose panel should go on from here. The page on its own stays in its tab.
const isFramed = parent !== window;
const isDenied = !attempt(() => localStorage);
const otherTabs = new BroadcastChannel(KEY);

// Where storage is blocked or full, the conversation lasts as long as the page.
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

function shared() {
  const saved = JSON.parse(isDenied ? keptByHost() : localStorage.getItem(KEY));
  if (saved && Date.now() - saved.at < SHARED_MS) return saved;
  localStorage.removeItem(KEY);
  return null;
}

// The newer of this tab's conversation and the shared one, or null.
export function load() {
  const own = attempt(() => JSON.parse(sessionStorage.getItem(KEY)));
  const latest = attempt(shared);
  return isFramed && latest?.at > (own?.at ?? 0) ? latest : own;
}

export function save(conversation) {
  const text = JSON.stringify({ ...conversation, at: Date.now() });
  attempt(() => sessionStorage.setItem(KEY, text));
  if (!isFramed) return;
  if (!isDenied) attempt(() => localStorage.setItem(KEY, text));
  else if (conversation.tag === null) askHostToKeep(text); // what is remembered of a shopper never leaves this origin
}

// The other tabs are told whether everything has gone, or only some facts.
export function eraseEverywhere(isEverything) {
  attempt(() => localStorage.removeItem(KEY));
  otherTabs.postMessage(isEverything);
}

export const onErasedElsewhere = (listener) => otherTabs.addEventListener("message", ({ data }) => listener(data));
