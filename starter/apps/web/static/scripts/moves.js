// What a shopper can do to the conversation. A move is plain data, so that one not yet sent survives a reload:
// its `route` and `request` go to the server, and `said` is how it reads in the log.
import { capitalised, exact, listed, text } from "./words.js";

const LONGEST_MESSAGE = 2000;

const neverMind = ({ label }) => text("never_mind", { wish: label });
const notThis = (title) => text("reject_of", { title });

export const say = (message, said = message) => ({ route: "turn", request: { message }, said });
export const sayForThem = (message) => say(message, capitalised(message));
export const drop = (wish, said = neverMind(wish)) => ({ route: "drop", request: { wish }, said });
export const reject = ({ id, title }) => ({ route: "reject", request: { product_id: id }, said: notThis(title) });
export const similar = ({ title }, place) => say(exact("say_similar", { place }), text("more_like", { title }));
export const more = () => ({ route: "more", request: {}, said: text("more") });
export const keep = () => ({ route: "keep", request: {}, said: text("keep") });
export const undo = () => ({ route: "undo", request: {}, said: text("undo") });

export const compare = (products) => ({
  route: "compare",
  request: { product_ids: products.map(({ id }) => id) },
  said: text("compare_of", { titles: listed(products.map(({ title }) => title)) }),
});

// The same reply again, from today's catalog. The `notice` says why.
export const refresh = (notice = "") => ({ ...say(""), notice });
export const isRefresh = (move) => move.request.message === "";
export const afterForgetting = () => refresh(text("memory_changed"));

// The message box holds no more than the server takes, but the server counts "½" as three characters.
export function after(refusal, move) {
  if (refusal.isSoldOut) return refresh(text("just_sold_out"));
  const isTooLong = move?.request.message?.normalize("NFKD").length > LONGEST_MESSAGE;
  return refresh(isTooLong ? text("too_long") : text("out_of_date"));
}
