// The list: its heading and count, the wishes in force, its order, and its pages.
import { card, isNearMiss } from "./cards.js";
import { latestReply, press } from "./conversation.js";
import { button, byId, element, icon, setText, showItems } from "./dom.js";
import { drop, more, sayForThem } from "./moves.js";
import { capitalised, counted, exact, text, unbroken } from "./words.js";

const ENOUGH_MATCHES = 3; // with fewer, the near misses are unfolded
const ORDERS = {
  cheapest: exact("say_cheapest"),
  "most expensive": exact("say_most_expensive"),
  "most popular": exact("say_most_popular"),
  "biggest discount": exact("say_biggest_discount"),
};

let orders = []; // those that the shop has data for
let shownList; // what tells the list in view from another

const wishOf = (kind) => latestReply().understood.find((wish) => wish.kind === kind && !wish.negated);

export function setUpResults(shop) {
  orders = shop.orders.filter((order) => order in ORDERS);
}

export function showResults({ reply, status }) {
  byId("results").ariaBusy = status === "sending";
  byId("summary").hidden = !reply;
  showProducts(reply ?? { products: [] });
  byId("empty").hidden = !reply || reply.products.length > 0;
  byId("pager").hidden = !reply?.start && !reply?.has_more;
  if (!reply) return;
  rewindIfNew(reply);
  setText(byId("heading"), heading(reply));
  for (const id of ["count", "place"]) setText(byId(id), count(reply));
  showItems(byId("chips"), reply.understood.filter(needsChip), chip);
  if (status !== "sending") showControls();
  byId("previous").ariaDisabled = reply.start === 0;
  byId("more").ariaDisabled = !reply.has_more;
}

// The order is never changed, so that "the second one" means the second card.
function showProducts({ products, about }) {
  const fold = products.findLastIndex((product) => !isNearMiss(product)) + 1 || products.length;
  const look = (product) => JSON.stringify({ ...product, probability: null });
  showItems(byId("products"), products.slice(0, fold), card, look);
  showItems(byId("near-misses"), products.slice(fold), card, look);
  byId("fold").hidden = fold === products.length;
  byId("fold").firstElementChild.textContent = counted("near_misses", products.length - fold);
  const cards = document.querySelectorAll(".card");
  products.forEach(({ id }, at) => cards[at].classList.toggle("meant", about.includes(id)));
}

// A new list is read from its top. A rejection, or a question about a product, leaves the shopper where they were.
function rewindIfNew({ understood, start }) {
  const list = JSON.stringify([understood, start]);
  if (list === shownList) return;
  shownList = list;
  byId("fold").open = byId("products").children.length < ENOUGH_MATCHES;
  byId("results").scrollTop = 0;
  if (byId("pager").contains(document.activeElement)) byId("heading").focus();
}

// Brings into view the product that a message was about.
export function scrollToMeant() {
  const meant = document.querySelector(".card.meant");
  if (byId("fold").querySelector(".meant")) byId("fold").open = true;
  meant?.scrollIntoView({ block: "nearest" });
}

function heading({ products, total, understood }) {
  if (!products.length) return text("nothing_found");
  if (products.every(isNearMiss)) return text("closest");
  const hasAsked = understood.some(({ kind }) => kind !== "any" && kind !== "order");
  return hasAsked ? counted("matches", total) : text("from_the_shop");
}

function count({ products, start, total }) {
  const last = Math.min(start + products.length, total);
  if (last <= start) return "";
  if (start === 0 && last === total) return counted("products", total);
  return start + 1 < last ? text("range", { first: start + 1, last, total }) : text("place", { place: last, total });
}

// The others show in the controls.
const needsChip = (wish) => wish !== wishOf("order") && !(wish === wishOf("sale") && hasSale());
const hasSale = () => orders.includes("biggest discount");

function chip(wish) {
  const ariaLabel = text("remove", { wish: wish.label });
  const remove = button(unbroken(wish.label), () => press(drop(wish)), { className: "chip", ariaLabel });
  remove.append(icon("cross"));
  return element("li", {}, remove);
}

function showControls() {
  const order = wishOf("order");
  const typed = order && !orders.includes(order.value) ? [[order.value, order.label]] : []; // such as "lightest"
  const choices = [["", text("best_match")], ...orders.map((value) => [value, capitalised(ORDERS[value])]), ...typed];
  showItems(byId("order"), choices, ([value, label]) => element("option", { value }, label));
  Object.assign(byId("order"), { value: order?.value ?? "", hidden: choices.length === 1 });
  Object.assign(byId("on-sale"), { ariaPressed: Boolean(wishOf("sale")), hidden: !hasSale() });
}

byId("order").onchange = ({ target: { value } }) => {
  if (value in ORDERS) press(sayForThem(ORDERS[value]));
  else if (!value && wishOf("order")) press(drop(wishOf("order"), text("best_match")));
};
byId("on-sale").onclick = () => press(wishOf("sale") ? drop(wishOf("sale")) : sayForThem(exact("say_on_sale")));
byId("previous").onclick = () => latestReply().start > 0 && press(sayForThem(exact("say_previous")));
byId("more").onclick = () => latestReply().has_more && press(more());
