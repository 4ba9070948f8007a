// Why a product is shown: first which wishes it meets, and a step further in, the numbers.
import { call } from "./api.js";
import { latestReply } from "./conversation.js";
import { openAndFill } from "./dialogs.js";
import { byId, element, icon } from "./dom.js";
import { text, twoDigits, unbroken } from "./words.js";

const NOT_DEMANDS = ["any", "order"]; // kinds of wish that no product can miss
const TELLING = 1.5; // the least ratio that is said to set a product apart
const WIDEST = Math.log(1000);
const LIFTS = { clicks: text("lifted_by_clicks"), scorers: text("lifted_by_scorers"), boost: text("lifted_by_boost") };

export function showWhy({ id, title }) {
  byId("why-title").textContent = title;
  byId("numbers").open = false;
  const ask = () => call("why", { product_id: id, history: latestReply().history });
  openAndFill(byId("why"), ask, (why) => {
    showWords(why.factors);
    showNumbers(why);
  });
}

function showWords(factors) {
  const demands = factors.filter(({ kind }) => kind && !NOT_DEMANDS.includes(kind));
  const met = demands.filter((factor) => factor.met);
  const order = factors.find(({ kind }) => kind === "order");
  const best = met.length > 1 ? Math.max(TELLING, ...met.map(({ ratio }) => ratio)) : null;
  const lifts = factors.filter(({ source, ratio }) => source && ratio > 1).map(({ source }) => LIFTS[source]);
  const sentences = [verdict(met.length, demands.length), ...lifts, order && text("in_order", { order: order.label })];
  byId("verdict").textContent = sentences.filter(Boolean).join(" ");
  byId("reasons").replaceChildren(...demands.map((factor) => reason(factor, factor.ratio === best)));
}

function verdict(met, asked) {
  if (asked === 0) return text("nothing_asked");
  if (met === asked) return text("meets_all");
  return met === 0 ? text("meets_none") : text("meets_some", { met, asked });
}

function reason({ label, met }, isBest) {
  const praise = isBest ? text("met_best") : text("met");
  const note = element("span", { className: "note" }, met ? praise : text("not_met"));
  const name = element("b", { dir: "auto" }, unbroken(label));
  return element("li", { className: met ? "met" : "unmet" }, icon(met ? "tick" : "cross"), name, note);
}

// The factors multiply, so the bars are on a log scale: doubling and halving are equally long.
const lengthOf = (ratio) => Math.min(Math.abs(Math.log(ratio)), WIDEST);

function showNumbers({ prior, factors, probability }) {
  const longest = Math.max(1, ...factors.map(({ ratio }) => lengthOf(ratio)));
  byId("factors").replaceChildren(
    row("total", text("before"), percent(prior)),
    ...factors.map((factor) => factorRow(factor, longest)),
    row("total", text("now"), percent(probability)),
  );
}

function factorRow({ label, ratio, met }, longest) {
  const bar = element("span", { className: ratio >= 1 ? "bar up" : "bar down" });
  bar.style.width = `${(50 * lengthOf(ratio)) / longest}%`;
  const track = element("span", { className: "track" }, bar);
  return row("factor", met ? unbroken(label) : text("factor_not_met", { label }), effect(ratio), track);
}

function row(className, label, value, drawing) {
  return element("li", { className }, element("span", { dir: "auto" }, label), drawing, element("b", {}, value));
}

function percent(chance) {
  if (chance > 0 && chance < 0.0001) return text("almost_never");
  return chance > 0.99 && chance < 1 ? text("almost_sure") : text("percent", { number: twoDigits(chance * 100) });
}

function effect(ratio) {
  if (ratio === 0) return text("ruled_out");
  if (lengthOf(ratio) < 0.05) return text("same");
  const times = twoDigits(ratio > 1 ? ratio : 1 / ratio);
  return ratio > 1 ? text("likelier", { times }) : text("less_likely", { times });
}
