// The rows of the memory dialog. `actions` has `forget(fact, place)` and `correct(fact, message, place)`, where
// `place` is the row's own space for a problem.
import { button, byId, element } from "./dom.js";
import { day, text, unbroken } from "./words.js";

const RETIRED = { superseded: text("superseded"), expired: text("expired") };

// With `keepsPlaces` no row moves, so a second tap on "Forget" cannot land on the next fact's.
export function showFacts(facts, actions, keepsPlaces) {
  const list = byId("facts");
  const rows = new Map(facts.map((fact) => [fact.id, row(fact, actions)]));
  if (!keepsPlaces) return list.replaceChildren(...rows.values());
  for (const old of [...list.children]) {
    const hadFocus = old.contains(document.activeElement);
    const heir = rows.get(old.factId) ?? gap();
    heir.style.minHeight = `${old.getBoundingClientRect().height}px`;
    old.replaceWith(heir);
    if (hadFocus) heir.focus({ preventScroll: true });
  }
}

const gap = () => element("li", { className: "fact note", tabIndex: -1 }, text("forgotten"));

function row(fact, actions) {
  const standing = RETIRED[fact.status] ?? text("until", { date: day(fact.expires) });
  const note = element("p", { className: "note" }, `${sourceOf(fact)} · ${standing}`);
  const problem = element("p", { className: "problem", role: "alert" });
  const forget = () => actions.forget(fact, problem);
  const correct = (message) => actions.correct(fact, message, problem);
  const named = { fact: fact.label };
  const isCurrent = fact.status === "current";

  function edit() {
    if (!item.querySelector("form")) problem.before(editor(fact, correct));
    item.querySelector("input").focus();
  }

  const item = element(
    "li",
    { className: `fact ${fact.status}`, factId: fact.id },
    element("div", { dir: "auto" }, element("b", {}, unbroken(fact.label)), note),
    isCurrent && button(text("correct"), edit, { className: "quiet", ariaLabel: text("correct_of", named) }),
    button(text("forget"), forget, { className: "quiet", ariaLabel: text("forget_of", named) }),
    problem,
  );
  return item;
}

function sourceOf({ inferred, words, said }) {
  const date = day(said);
  if (inferred) return text("inferred_on", { date });
  return words ? text("said_on", { words, date }) : text("told_on", { date });
}

function editor(fact, correct) {
  const value = fact.inferred ? "" : fact.words;
  const input = element("input", { value, ariaLabel: text("true_now"), required: true, maxLength: 2000 });
  const onsubmit = (event) => {
    event.preventDefault();
    correct(input.value);
  };
  return element("form", { onsubmit }, input, element("button", { className: "primary" }, text("save")));
}
