// The messages, the answers on offer, and what is shown when the shop does not answer.
import { notingClicks } from "./clicks.js";
import { showComparison } from "./comparison.js";
import { press, retry } from "./conversation.js";
import { button, byId, element, icon, linkTo, showItems } from "./dom.js";
import { say } from "./moves.js";
import { capitalised, exact, text, unbroken } from "./words.js";

const NO_PREFERENCE = exact("say_no_preference");
const UNSKIPPABLE = ["memory", "meaning"]; // these questions ask which of two things is true, and not for a preference

export function showChat({ reply, lines, status, isKept }) {
  if (reply) showAnswers(reply, lines);
  byId("asking").hidden = !reply;
  const failure = isKept ? text("conversation_kept") : text("unanswered");
  showItems(byId("problem"), status === "failed" ? [failure] : [], problem);
  showLog(lines);
}

function showLog(lines) {
  const log = byId("log");
  const before = log.lastElementChild;
  showItems(log, lines, bubble);
  const last = log.lastElementChild;
  if (last && last !== before) log.scrollTop = last.offsetTop - parseFloat(getComputedStyle(log).paddingTop);
}

function bubble({ who, text: words, failed, link, about, comparison }) {
  const compare = () => showComparison({ about, comparison });
  const noting = about?.length === 1 && notingClicks(about[0]); // the link is then to that product, or its cart
  return element(
    "p",
    { className: failed ? `${who} failed` : who, dir: "auto" },
    unbroken(words),
    failed && element("small", {}, text("not_sent")),
    link && linkTo(link, { className: "attached", ...noting }, linkText(link), icon("away")),
    comparison && button(text("see_comparison"), compare, { className: "attached", ariaHasPopup: "dialog" }),
  );
}

// An email address or a phone number is shown whole, and a web address by its site.
function linkText(link) {
  const [, contact] = link.match(/^(?:mailto|tel):([^?]*)/i) ?? [];
  return contact ?? text("open_link", { site: link.split("/")[2].replace(/^www\./, "") });
}

const problem = (words) => element("p", {}, words, button(text("retry"), retry));

function showAnswers({ question, suggestions, products }, lines) {
  const options = question?.options ?? [];
  const canSkip = question && products.length > 0 && !UNSKIPPABLE.includes(question.facet);
  showButtons(byId("suggestions"), suggestions.filter((message) => !options.includes(message)));
  showButtons(byId("answers"), canSkip ? [...options, NO_PREFERENCE] : options);

  // A question stays open while the shopper asks about something else, and its answers need it beside them.
  const latest = lines.findLast(({ who }) => who === "shop");
  const isOutOfSight = question && !latest?.text.endsWith(question.text);
  byId("question").textContent = isOutOfSight ? unbroken(question.text) : "";
}

function showButtons(row, texts) {
  const key = JSON.stringify(texts);
  if (row.key === key) return;
  row.replaceChildren(...texts.map(saying));
  Object.assign(row, { key, scrollLeft: 0 });
}

function saying(message) {
  const skips = message === NO_PREFERENCE;
  const label = skips ? capitalised(message) : message;
  return button(unbroken(label), () => press(say(message, label)), { className: skips ? "skip" : "" });
}
