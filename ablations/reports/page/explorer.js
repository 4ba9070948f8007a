// The session explorer. Catalog and customer text reaches the page only as text nodes.

const sessions = JSON.parse(document.getElementById("sessions").textContent);
const byId = (id) => document.getElementById(id);
let step = 0;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function row(...cells) {
  return element("tr", "", ...cells.map((cell, place) => element("td", place < cells.length - 1 ? "" : "number", cell)));
}

function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share < 1 && share > 0.999 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}

const figure = (value) => (value === 0 || (value >= 0.001 && value < 1000) ? `${+value.toPrecision(3)}` : value.toExponential(1));

function exchange(turn) {
  const { message, asked, shown, error } = turn.reply;
  const move = `Asks ${asked ?? "nothing"}, shows ${shown.length}${turn.counts ? "" : "; this list does not count yet"}`;
  const item = element(
    "li", "",
    element("p", "caption", `Turn ${turn.number}`),
    element("p", "said", turn.said),
    element("p", "replied", error ?? message, element("span", "", move)),
  );
  if (turn.counts && turn.rank) item.append(element("p", "found", `Found at rank ${turn.rank}`));
  return item;
}

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ordinal = (rank) => rank + ({ one: "st", two: "nd", few: "rd" }[ordinals.select(rank)] ?? "th");

function originText({ from, rank }) {
  if (!from) return "Fell from outside the last turn’s list";
  if (!from.rank) return `Fell from ${percent(from.probability)}, once earlier messages were weighed again`;
  const was = `${ordinal(from.rank)} (${percent(from.probability)})`;
  if (rank === from.rank) return `Still ${ordinal(rank)}, but fell from ${percent(from.probability)}`;
  if (rank && rank < from.rank) return `Now ${ordinal(rank)}, but fell from ${was}`;
  return rank ? `Fell from ${was} to ${ordinal(rank)}` : `Fell from ${was}`;
}

// A cause in words, as a list of nodes. The customer's words come first, without the script's sentence around them.
function causeText({ factor, ratio, rival }, session) {
  if (factor.kind === "elimination") return [`Shown on turn ${factor.turn}, and the customer kept talking`];
  const told = session.turns.find((turn) => turn.said === factor.evidence)?.told;
  const words = element("span", "words", `“${told || factor.evidence}”`);
  if (factor.value === 0) return [words, " rules it out: its buyer would have said something else"];
  const times = 1 / ratio;
  const margin = times < 1e6 ? (+times.toPrecision(2)).toLocaleString("en") : "over a million";
  const who = rival.rank === 1 ? "the leader" : `the ${ordinal(rival.rank)} candidate`;
  return [words, ` fits ${who} ${margin} times better`];
}

function fallNote(fall, session) {
  const reasons = fall.causes.length ? fall.causes.map((cause) => causeText(cause, session)) : [[fall.otherwise]];
  const lines = reasons.map((reason) => element("span", "why", ...reason));
  return element("span", "fall", element("span", "from", originText(fall)), ...lines);
}

function candidate(product, fall, session, turn) {
  const isTarget = product.parent_asin === session.target.parent_asin;
  const marks = [isTarget && "target", turn.reply.shown.includes(product.parent_asin) && "shown"].filter(Boolean);
  const line = element(
    "span", "product",
    element("span", "number", product.probability === null ? "–" : percent(product.probability)),
    element("span", isTarget ? "title is-target" : "title", product.title || product.parent_asin),
    element("span", "mark", marks.join(", ")),
  );
  line.style.setProperty("--share", `${100 * product.probability}%`);
  const summary = element("summary", "", line);
  if (fall) summary.append(fallNote(fall, session));
  const factors = product.factors.map((f) => row(`Turn ${f.turn}`, `${f.kind}: ${f.evidence}`, `× ${figure(f.value)}`));
  const prior = row("Prior", product.parent_asin, product.prior === null ? "–" : figure(product.prior));
  return element("details", "", summary, element("table", "", prior, ...factors));
}

// What to say in place of a list of candidates. An explanation of another shape is shown as it came.
function noCandidates(explanation) {
  if (explanation === null || explanation === undefined) return "The agent gave no explanation.";
  if (Array.isArray(explanation.candidates) && !explanation.candidates.length) return "No product is left.";
  return `The agent explains: ${JSON.stringify(explanation)}`;
}

function fill(id, nodes, otherwise) {
  byId(id).replaceChildren(...(nodes.length ? nodes : [element("p", "caption", otherwise)]));
}

function show() {
  const session = sessions[byId("session").value];
  const turn = session.turns[step];
  const now = readTurn(turn);
  const { candidates, questions, customer } = now;
  const falls = step ? fallsBetween(readTurn(session.turns[step - 1]), now) : new Map();
  const dropped = [...falls.values()].filter((fall) => !fall.rank).map((fall) => fall.product);
  const card = (product) => candidate(product, falls.get(product.parent_asin), session, turn);
  byId("position").textContent = `Turn ${turn.number} of ${session.turns.length}`;
  byId("previous").disabled = step === 0;
  byId("next").disabled = step === session.turns.length - 1;
  byId("target").replaceChildren("Hidden target: ", element("span", "is-target", session.target.title || session.target.parent_asin));
  const speaker = customer ? `The customer is taken to be ${customer}. ` : "";
  byId("speaker").textContent = candidates.length ? `${speaker}Open a product for its factors.` : speaker;
  fill("dialogue", session.turns.slice(0, step + 1).map(exchange));
  fill("belief", candidates.map(card), noCandidates(turn.explanation));
  fill("fallen", dropped.map(card), "None on this turn.");
  const label = ({ attribute }) => (attribute === turn.reply.asked ? `${attribute} (asked)` : attribute);
  fill("questions", questions.map((question) => row(label(question), question.value.toFixed(4))), "None.");
}

function go(to) {
  step = Math.max(0, Math.min(to, sessions[byId("session").value].turns.length - 1));
  show();
}

function listSessions() {
  const groups = new Map();
  sessions.forEach((session, place) => {
    const { customer, sample_id, scenario_type, score } = session;
    if (!groups.has(customer)) groups.set(customer, Object.assign(element("optgroup", ""), { label: customer }));
    groups.get(customer).append(new Option(`${customer} · ${scenario_type} · ${score.toFixed(2)} · ${sample_id}`, place));
  });
  byId("session").append(...groups.values());
  byId("session").value = Math.max(0, sessions.findIndex((session) => session.turns.length > 1));
}

listSessions();
show();
byId("session").addEventListener("change", () => go(0));
byId("previous").addEventListener("click", () => go(step - 1));
byId("next").addEventListener("click", () => go(step + 1));
