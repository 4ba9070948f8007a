// What a shopper can do to the conversation. A move is plain data, so that one not yet sent survives a reload:
// its `route` and `request` go to the server, and `said` is how it reads in the log.
import { SAY, TEXT } from "./english.js";

export const say = (message, said = message) => ({ route: "turn", request: { message }, said });
export const drop = (wish, said = TEXT.neverMind(wish.label)) => ({ route: "drop", request: { wish }, said });
export const reject = ({ id, title }) => ({ route: "reject", request: { product_id: id }, said: TEXT.rejectOf(title) });
export const similar = ({ title }, place) => say(SAY.similar(place), TEXT.moreLike(title));
export const more = () => ({ route: "more", request: {}, said: TEXT.more });
export const keep = () => ({ route: "keep", request: {}, said: TEXT.keep });
export const undo = () => ({ route: "undo", request: {}, said: TEXT.undo });

export const compare = (products) => ({
  route: "compare",
  request: { product_ids: products.map(({ id }) => id) },
  said: TEXT.compareOf(products.map(({ title }) => title)),
});

// The same reply again, from today's catalog. The `notice` says why.
export const refresh = (notice = "") => ({ ...say(""), notice });
export const isRefresh = (move) => move.request.message === "";
export const after = (refusal) => refresh(refusal.isSoldOut ? TEXT.justSoldOut : TEXT.outOfDate);
export const afterForgetting = () => refresh(TEXT.memoryChanged);
