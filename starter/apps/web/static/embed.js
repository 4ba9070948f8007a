// <script src="https://shop.example/finder/embed.js" defer></script> adds a button that opens the finder in a panel.
// Optional: data-label="Help me choose" data-accent="#7a2e4d" data-theme="light".
(() => {
  const { src, dataset } = document.currentScript;
  const { label = "Help me choose", accent = "#1f5c4d", theme = "" } = dataset;
  const page = new URL(`./?${new URLSearchParams({ accent, theme })}`, src);
  const floating = "position:fixed;z-index:2147483000;right:12px;border:0;box-shadow:0 8px 32px #0004;";

  const frame = Object.assign(document.createElement("iframe"), { title: label });
  frame.style.cssText = `${floating}bottom:72px;width:min(430px,100vw - 24px);height:min(780px,100dvh - 84px);
    border-radius:18px;display:none`;

  const launcher = Object.assign(document.createElement("button"), { type: "button" });
  launcher.style.cssText = `${floating}bottom:12px;height:48px;padding:0 22px;border-radius:24px;color:#fff;
    font:600 16px system-ui,sans-serif;cursor:pointer`;
  launcher.style.background = accent;

  function show(open) {
    if (open && !frame.src) frame.src = page; // nothing loads until it is wanted
    frame.style.display = open ? "block" : "none";
    launcher.ariaExpanded = open;
    launcher.textContent = open ? "Close" : label;
  }

  launcher.onclick = () => show(launcher.ariaExpanded !== "true");
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || data !== "whittle:close") return;
    show(false);
    launcher.focus();
  });
  show(false);
  document.body.append(launcher, frame);
})();
