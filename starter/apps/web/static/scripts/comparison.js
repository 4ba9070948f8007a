// Picking two or three products, from any pages, and seeing what differs between them.
import { isBusy, latestReply, press } from "./conversation.js";
import { showDetails } from "./details.js";
import { openDialog } from "./dialogs.js";
import { button, byId, element, setText, spoken } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { compare } from "./moves.js";
import { pictureOf } from "./product.js";
import { text, unbroken } from "./words.js";

const MOST = 3;

const picked = new Set(); // of ids
const seen = new Map(); // the products that have had a card, by id

export function pickBox(product) {
  const { id, title } = product;
  seen.set(id, product);
  const box = element("input", { type: "checkbox", value: id, ariaLabel: text("compare_of", { titles: title }) });
  box.onchange = () => {
    if (!picked.delete(id)) picked.add(id);
    showPicks();
  };
  return element("label", { className: "pick" }, box, element("span", {}, text("compare")));
}

export function showPicks() {
  for (const box of document.querySelectorAll(".pick input")) {
    box.checked = picked.has(box.value);
    box.disabled = !box.checked && picked.size === MOST;
  }
  byId("tray").hidden = picked.size === 0;
  byId("compare").ariaDisabled = picked.size < 2;
  const progress = picked.size === 1 ? text("pick_more") : text("picked", { count: picked.size });
  setText(byId("picked"), picked.size ? progress : "");
}

export function showComparison({ about, comparison: { titles, rows } }) {
  const current = new Map(latestReply().products.map((product) => [product.id, product]));
  const heads = about.map((id, at) => head(titles[at], current.get(id) ?? seen.get(id)));
  byId("differences").replaceChildren(
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element("tbody", {}, ...rows.map(row)),
  );
  byId("differences").style.setProperty("--products", about.length);
  byId("no-differences").hidden = rows.length > 0;
  openDialog(byId("comparison"));
}

// After a reload, only the titles of products on other pages are known.
function head(title, product) {
  const picture = product && element("div", { className: "picture" }, pictureOf(product));
  const name = product ? button(title, () => showDetails(product), { className: "open" }) : title;
  return element("th", { scope: "col", dir: "auto" }, picture, name);
}

function row({ name, values }) {
  const blank = () => [element("span", { ariaHidden: true }, "–"), spoken(text("not_stated"))];
  const cell = (value) => element("td", { dir: "auto" }, ...(value ? [unbroken(value)] : blank()));
  return element("tr", {}, element("th", { scope: "row" }, name), ...values.map(cell));
}

function unpick() {
  picked.clear();
  keepingFocus(showPicks);
}

byId("unpick").onclick = unpick;
byId("compare").onclick = () => {
  if (picked.size < 2 || isBusy()) return;
  press(compare([...picked].map((id) => seen.get(id))));
  unpick();
};
