// Where the page starts. conversation.js holds its state, and each of the other files shows one part of it.
import { call, hasChangedLanguage } from "./api.js";
import { showChat } from "./chat.js";
import { setUpJournal } from "./clicks.js";
import { showComparison, showPicks } from "./comparison.js";
import { setUpComposer } from "./composer.js";
import { begin, press } from "./conversation.js";
import { setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { greetHost } from "./host.js";
import { identifyShopper, reloadIfOpen, showOffer } from "./memory.js";
import { sayForThem, undo } from "./moves.js";
import { ignoreRepeatedPresses } from "./presses.js";
import { scrollToMeant, setUpResults, showResults } from "./results.js";
import { exact, text } from "./words.js";

function fillInWords() {
  const properties = { text: "textContent", label: "ariaLabel", placeholder: "placeholder", download: "download" };
  for (const [mark, property] of Object.entries(properties)) {
    for (const node of document.querySelectorAll(`[data-${mark}]`)) node[property] = text(node.dataset[mark]);
  }
}

async function identify() {
  const [shop, tag] = await Promise.all([call("shop"), identifyShopper()]);
  byId("name").textContent = shop.name || text("title");
  document.title = shop.name ? text("title_of", { shop: shop.name }) : text("title");
  document.body.classList.toggle("crowded", byId("name").scrollWidth > byId("name").clientWidth);
  setUpResults(shop);
  setUpJournal(shop);
  return tag;
}

function show(view) {
  document.body.dataset.status = view.status;
  if (view.status === "failed") byId("name").textContent ||= text("title");
  for (const id of ["undo", "restart"]) byId(id).ariaDisabled = !view.reply?.history.steps.length;
  keepingFocus(() => {
    showResults(view);
    showPicks();
    showChat(view);
    showOffer(view);
  });
}

function answered(reply) {
  if (hasChangedLanguage()) return location.reload(); // the conversation is saved, and goes on in the new words
  reloadIfOpen();
  if (reply.comparison) showComparison(reply);
  else scrollToMeant();
}

// These are never `disabled`, since a disabled button loses the focus.
const unlessDisabled = (move) => (event) => event.currentTarget.ariaDisabled === "true" || press(move());
byId("undo").onclick = unlessDisabled(undo);
byId("restart").onclick = unlessDisabled(() => sayForThem(exact("say_start_over")));

byId("unloaded").remove();
fillInWords();
ignoreRepeatedPresses();
setUpDialogs();
setUpComposer();
greetHost();
begin({ identify, show, answered });
