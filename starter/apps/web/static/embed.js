// <script src="https://shop.example/finder/embed.js" defer></script> adds a button that opens the finder in a panel.
// Optional: data-label="Help me choose" data-accent="#7a2e4d" data-theme="light".
// It runs in the shop's own page, so it is one file that defines no names there.
(() => {
  const TEXT = {{words}}; // the server fills in the double braces, in the shop's language
  const RETRY_MS = 8000;
  const PHONE = "(max-width: 520px), (max-height: 520px)"; // held either way; there the panel fills the screen

  // A shadow root keeps the shop's rules from the elements inside it, and the first rule guards the root itself.
  const STYLES = `
    :host { all: initial !important; }
    :host::before, :host::after { content: none !important; }
    [hidden] { display: none !important; }
    button {
      height: 48px; padding: 0 22px; border: 0; border-radius: 24px;
      background: var(--accent); color: #fff; font: 600 16px system-ui, sans-serif; cursor: pointer;
    }
    button:focus-visible { outline: 2px solid #fff; box-shadow: 0 0 0 5px var(--accent); }
    .launcher, dialog { position: fixed; z-index: 2147483000; box-shadow: 0 8px 32px #0004; }
    .launcher { right: 12px; bottom: 12px; }
    dialog {
      inset: auto 12px 72px auto; width: 430px; height: min(780px, 100dvh - 84px); max-width: none; max-height: none;
      margin: 0; padding: 0; border: 0; border-radius: 18px; overflow: hidden; color-scheme: var(--scheme);
    }
    iframe { display: block; width: 100%; height: 100%; border: 0; }
    .notice {
      position: absolute; inset: 0; display: grid; place-content: center; justify-items: center; gap: 8px;
      background: Canvas; font: 16px system-ui, sans-serif;
    }
    .notice .close { background: none; color: inherit; }
    @media ${PHONE} { dialog { inset: 0; width: 100%; height: 100%; border-radius: 0; } }
    @media print { .launcher, dialog { display: none; } }`;

  const { src, dataset } = document.currentScript;
  const { label = TEXT.panel_label, accent = "#1f5c4d", theme = "" } = dataset;
  const page = new URL(`./?${new URLSearchParams({ accent, theme, panel: "" })}`, src);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const launcher = element("button", { className: "launcher", onclick: () => (panel.open ? panel.close() : open()) });
  const panel = element("dialog", { ariaLabel: label, onclose: closed });
  const notice = element("div", { className: "notice" });
  const status = element("p", { role: "status" });
  const retry = element("button", { textContent: TEXT.panel_retry, onclick: load });
  const close = element("button", { className: "close", textContent: TEXT.panel_close });
  close.onclick = () => panel.close();
  let frame, nextTry;

  // The page asks for this where the browser denies it storage of its own.
  const KEY = `whittle:${page.origin}${page.pathname}`;
  const kept = () => attempt(() => localStorage.getItem(KEY)) ?? "";
  const keep = (text) => attempt(() => localStorage.setItem(KEY, text));

  function attempt(work) {
    try {
      return work();
    } catch {
      return null;
    }
  }

  // The notice covers the frame until the page says that it is ready, so that no proxy's error page is ever seen.
  const isReady = () => notice.hidden;

  function load() {
    clearTimeout(nextTry);
    status.textContent = TEXT.panel_loading;
    retry.hidden = true;
    frame?.remove(); // a new frame, since a new address in the old one would be a step for the Back button
    frame = element("iframe", { title: label, name: kept(), src: page, inert: true, onload: offerRetry });
    panel.prepend(frame);
  }

  function offerRetry() {
    if (isReady()) return;
    status.textContent = TEXT.panel_unavailable;
    retry.hidden = false;
    nextTry = setTimeout(() => panel.open && !isReady() && load(), RETRY_MS);
  }

  function reveal() {
    notice.hidden = true;
    frame.inert = false;
    if (panel.open) frame.focus();
  }

  function open() {
    if (!isReady()) load(); // nothing loads until it is wanted
    if (matchMedia(PHONE).matches) panel.showModal();
    else panel.show();
    if (isReady()) frame.focus();
    labelLauncher();
  }

  function closed() {
    labelLauncher();
    if (!panel.open) launcher.focus();
  }

  function labelLauncher() {
    launcher.ariaExpanded = panel.open;
    launcher.textContent = panel.open ? TEXT.panel_close : label;
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame?.contentWindow || origin !== page.origin) return;
    if (data.whittleKeeps) keep(data.whittleKeeps);
    if (data === "whittle:ready") reveal();
    if (data === "whittle:close") panel.close();
  });

  const host = document.createElement("whittle-finder");
  host.lang = "{{language}}";
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet(); // unlike a <style>, this is allowed by any content security policy
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  for (const part of [launcher, panel]) part.style.setProperty("--accent", accent);
  panel.style.setProperty("--scheme", theme || "light dark");
  notice.append(status, retry, close);
  panel.append(notice);
  root.append(launcher, panel);
  labelLauncher();
  if (document.body) document.body.append(host);
  else addEventListener("DOMContentLoaded", () => document.body.append(host));
})();
