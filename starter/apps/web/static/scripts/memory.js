// The dialog in which a shopper opts in, and sees, corrects, exports and erases what is remembered.
import { call, Refused } from "./api.js";
import { erase, forgetWords, press, retag, send } from "./conversation.js";
import { openDialog } from "./dialogs.js";
import { byId, element, setText, showItems } from "./dom.js";
import { showFacts } from "./facts.js";
import { keep, refresh } from "./moves.js";
import { onErasedElsewhere } from "./storage.js";
import { text } from "./words.js";

const dialog = byId("memory");
let isActing = false;
let hasFacts = false;
let hasDeclined = false; // the offer to keep what was said before
let conversation = { offered: [], status: "idle" };

// Returns the shopper's tag. It needs no memory file, so the search starts even if that is out of order.
export async function identifyShopper() {
  const shopper = await call("memory/shopper");
  byId("open-memory").hidden = !shopper.available;
  return shopper.tag;
}

// Follows the conversation, whose reply lists the lasting wishes that were said before the shopper opted in.
export function showOffer({ reply, status }) {
  conversation = { offered: (reply?.unremembered ?? []).map(({ label }) => label), status };
  showItems(byId("offered"), conversation.offered, (label) => element("li", { dir: "auto" }, label));
  showWhatIsMissing();
  if (dialog.open && status === "failed") report(text("unanswered"));
}

export function reloadIfOpen() {
  if (dialog.open) load().catch((error) => report(error.message));
}

function showWhatIsMissing() {
  const isOffering = conversation.offered.length > 0 && !hasDeclined;
  byId("offer").hidden = !isOffering;
  byId("no-facts").hidden = hasFacts || isOffering || conversation.status === "sending";
}

// Returns the shopper's tag. With `keepsPlaces`, a fact that has gone leaves a gap.
async function load(keepsPlaces = false) {
  const { known_by: knownBy, facts, tag } = await call("memory");
  byId("stranger").hidden = Boolean(knownBy);
  byId("known").hidden = !knownBy;
  showFacts(facts, { forget, correct }, keepsPlaces);
  hasFacts = byId("facts").children.length > 0;
  showWhatIsMissing();
  return tag;
}

// One thing at a time. If it fails, that is said in `place`.
async function act(work, place = byId("memory-problem")) {
  if (isActing) return;
  isActing = true;
  setText(place, "");
  try {
    await work();
  } catch (error) {
    report(error.message, place);
  }
  isActing = false;
}

// The list may be long, so a problem is shown beside what caused it, and brought into view.
function report(words, place = byId("memory-problem")) {
  for (const other of dialog.querySelectorAll(".problem")) setText(other, other === place ? words : "");
  if (words) place.scrollIntoView({ block: "nearest" });
}

function forget(fact, place) {
  act(async () => {
    await call("memory/forget", { fact_id: fact.id });
    forgetWords();
    await load(true);
  }, place);
}

function correct(fact, message, place) {
  act(async () => {
    await call("memory/correct", { fact_id: fact.id, message }).catch(explain(fact));
    forgetWords();
    await load();
    byId("memory-title").focus();
  }, place);
}

// A correction is refused if it was not understood, or if the fact has gone meanwhile.
const explain = (fact) => async (error) => {
  if (!(error instanceof Refused)) throw error;
  const { facts } = await call("memory");
  if (facts.some(({ id }) => id === fact.id)) throw new Error(text("not_a_fact"));
};

async function optIn() {
  await call("memory/opt-in", {});
  const tag = await load();
  if (!tag) throw new Error(text("no_cookie"));
  retag(tag);
  hasDeclined = false;
  send(refresh());
  byId("memory-title").focus();
}

async function eraseEverything() {
  await call("memory/erase", {});
  erase();
  askToConfirm(false);
  retag(await load());
  byId("memory-title").focus();
}

// "Cancel" takes the place of the button that was pressed, so a second tap erases nothing.
function askToConfirm(isAsking) {
  byId("confirmation").hidden = !isAsking;
  byId("all-facts").hidden = isAsking;
  byId(isAsking ? "cancel-erase" : "erase").focus();
  dialog.scrollTop = dialog.scrollHeight;
}

function answerOffer(accepts) {
  if (accepts) press(keep());
  else hasDeclined = true;
  showWhatIsMissing();
  byId("memory-title").focus();
}

byId("open-memory").onclick = async () => {
  askToConfirm(false);
  const failure = await load().then(() => null, (error) => error);
  if (failure) byId("known").hidden = byId("stranger").hidden = true;
  openDialog(dialog);
  report(failure ? text("memory_unavailable") : "");
};
byId("opt-in").onclick = () => act(optIn);
byId("keep").onclick = () => answerOffer(true);
byId("decline").onclick = () => answerOffer(false);
byId("erase").onclick = () => askToConfirm(true);
byId("cancel-erase").onclick = () => askToConfirm(false);
byId("confirm-erase").onclick = () => act(eraseEverything);
onErasedElsewhere(async (isEverything) => {
  byId("facts").replaceChildren();
  const tag = await load().catch(() => undefined);
  if (isEverything && tag !== undefined) retag(tag); // the cookie has gone too
});
