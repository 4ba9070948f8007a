// The shop's journal, if it keeps one: the notice that says so, and the products that the shopper opens.
import { tell } from "./api.js";
import { latestReply } from "./conversation.js";
import { byId } from "./dom.js";

const MIDDLE_BUTTON = 1;

let isOn = false;

export function setUpJournal(shop) {
  isOn = shop.journal;
  byId("journal").hidden = !isOn;
}

// `reply` is the one whose list the product was chosen from.
export function noteClick(id, reply = latestReply()) {
  if (isOn && reply) tell("click", { product_id: id, history: reply.history });
}

// The properties that make a link note its product. A middle click opens it too, but is no "click".
export function notingClicks(id, reply) {
  return {
    onclick: () => noteClick(id, reply),
    onauxclick: ({ button }) => {
      if (button === MIDDLE_BUTTON) noteClick(id, reply);
    },
  };
}
