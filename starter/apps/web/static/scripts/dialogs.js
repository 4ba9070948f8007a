// What the dialogs share: how they close, and how one waits for the server.
import { Refused, Unanswered } from "./api.js";
import { send } from "./conversation.js";
import { button, element, icon } from "./dom.js";
import { after } from "./moves.js";
import { text } from "./words.js";

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const close = button(icon("cross"), () => dialog.close(), { className: "round", ariaLabel: text("close") });
    dialog.prepend(element("div", { className: "corner" }, close));
    closeOnClickOutside(dialog);
  }
}

function closeOnClickOutside(dialog) {
  let beganOutside = false; // a drag that selects text may end outside too
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event, dialog)));
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event, dialog) && dialog.close());
}

function isOutside({ target, clientX: x, clientY: y }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

export function openDialog(dialog) {
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

// Opens at once, and shows the dialog's `.loaded` part when `ask()` has answered and `fill(answer)` has filled it.
export async function openAndFill(dialog, ask, fill) {
  const [loaded, problem] = [".loaded", ".problem"].map((part) => dialog.querySelector(part));
  loaded.hidden = true;
  problem.replaceChildren();
  dialog.ariaBusy = true;
  openDialog(dialog);
  dialog.querySelector("h2").focus();

  const mine = (dialog.request = ask());
  const answer = await mine.catch((error) => error);
  if (dialog.request !== mine) return; // it has since been opened for another product
  dialog.ariaBusy = false;
  if (answer instanceof Refused) {
    dialog.close();
    send(after(answer));
  } else if (answer instanceof Unanswered) {
    problem.append(element("p", {}, answer.message, button(text("retry"), () => openAndFill(dialog, ask, fill))));
  } else {
    loaded.hidden = false;
    fill(answer);
  }
}
