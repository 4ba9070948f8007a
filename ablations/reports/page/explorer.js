"use strict";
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

// The new factor on which a product did worst beside the leader.
function reason(product, leader, turn) {
  const ratio = (factor) => factor.value / (leader?.factors[product.factors.indexOf(factor)]?.value || 1);
  const fresh = product.factors.filter((factor) => factor.turn + (factor.kind === "elimination") >= turn.number);
  const worst = (fresh.length ? fresh : [...product.factors]).sort((a, b) => ratio(a) - ratio(b))[0];
  if (!worst) return "";
  if (worst.kind === "elimination") return `Shown on turn ${worst.turn}, and the customer kept talking`;
  return `${worst.value ? "Less likely to have said" : "Would not have said"} “${worst.evidence}”`;
}

function candidate(product, session, turn, why) {
  const isTarget = product.parent_asin === session.target.parent_asin;
  const marks = [isTarget && "target", turn.reply.shown.includes(product.parent_asin) && "shown"].filter(Boolean);
  const summary = element(
    "summary", "",
    element("span", "number", percent(product.probability)),
    element("span", isTarget ? "title is-target" : "title", product.title || product.parent_asin),
    element("span", "mark", marks.join(", ")),
  );
  if (why) summary.append(element("span", "why", why));
  summary.style.setProperty("--share", `${100 * product.probability}%`);
  const factors = product.factors.map((f) => row(`Turn ${f.turn}`, `${f.kind}: ${f.evidence}`, `× ${figure(f.value)}`));
  const prior = row("Prior", product.parent_asin, figure(product.prior));
  return element("details", "", summary, element("table", "", prior, ...factors));
}

function fill(id, nodes, otherwise) {
  byId(id).replaceChildren(...(nodes.length ? nodes : [element("p", "caption", otherwise)]));
}

function show() {
  const session = sessions[byId("session").value];
  const turn = session.turns[step];
  const { candidates = [], fallen = [], questions = [], customer = "unknown" } = turn.explanation;
  byId("position").textContent = `Turn ${turn.number} of ${session.turns.length}`;
  byId("previous").disabled = step === 0;
  byId("next").disabled = step === session.turns.length - 1;
  byId("target").replaceChildren("Hidden target: ", element("span", "is-target", session.target.title || session.target.parent_asin));
  byId("speaker").textContent = `The customer is taken to be ${customer}. Open a product for its factors.`;
  fill("dialogue", session.turns.slice(0, step + 1).map(exchange));
  fill("belief", candidates.map((product) => candidate(product, session, turn)), "No product is left.");
  fill("fallen", fallen.map((p) => candidate(p, session, turn, reason(p, candidates[0], turn))), "None on this turn.");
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
