// What boards and pages share. The files of each widget are joined into one module.

const PATIENCE = 5000; // milliseconds without a reply before the widget says so

function make(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on") || name === "innerHTML") element[name] = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// "navigate", "reload" or "back_forward". A page that reloaded itself remembers the first time.
const arrivedBy = () => document.documentElement.dataset.arrival ?? performance.getEntriesByType("navigation")[0]?.type;

// Send messages to Python, and call `show` with each answer. Says so when none comes.
function connect(model, show) {
  const alarm = make("div", { class: "sq-alarm", role: "alert" });
  const warning = make("div", { class: "sq-warning", role: "alert" });
  let watchdog, warned;

  const raiseAlarm = () => {
    const voila = document.body.dataset.voila;
    const advice = make("p", {}, voila
      ? "Check that you are online, and then press the green button to carry on."
      : "Python has stopped or is busy. If this stays, save your work, and then choose Run ▸ Restart Kernel and Run All Cells.");
    // With the server gone, a reload would leave an error page, and no way to save.
    const reloadIfWeCan = async () => {
      const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      if (await serverAnswers(baseUrl)) return location.reload();
      advice.textContent = !navigator.onLine
        ? "You are offline, so keep this tab open. Press the green button when you are connected again."
        : "The server has gone, so keep this tab open. Open the course’s link in a new tab, and choose “Continue”. If it doesn’t offer your name, save your work here and restore it there.";
    };
    alarm.replaceChildren(
      make("strong", {}, "This isn’t answering."),
      advice,
      make("div", {},
        make("button", { class: "sq-button", onclick: mirror.save }, "Save my work to a file"),
        voila && make("button", { class: "sq-button sq-primary", onclick: reloadIfWeCan }, "Reload the page")),
    );
  };
  const send = (kind, value, buffers) => {
    watchdog ??= setTimeout(raiseAlarm, kind === "ready" || buffers ? 4 * PATIENCE : PATIENCE);
    try {
      model.send({ kind, value }, undefined, buffers);
    } catch {
      raiseAlarm();
    }
  };
  const mirror = keepCopy(model, send);
  const update = () => {
    const screen = model.get("screen");
    if (screen.warning !== warned) {
      warned = screen.warning;
      const ok = make("button", { class: "sq-button", onclick: () => send("dismiss") }, "OK");
      warning.replaceChildren(...[warned, screen.dismissable && ok].filter(Boolean));
    }
    mirror.follow(screen.me);
    show(screen);
  };
  model.on("change:screen", () => {
    clearTimeout(watchdog);
    watchdog = undefined;
    alarm.replaceChildren();
    // Let the canvas reach the screen first: laying out the words would hold the chip back.
    if (document.hidden) update();
    else requestAnimationFrame(() => setTimeout(update));
  });
  return { send, update, mirror, alarm, warning, stop: () => clearTimeout(watchdog) };
}

// Redraw without losing the keyboard's place.
function keepingFocus(root, redraw, fallback) {
  const focused = document.activeElement;
  const byKeyboard = root.contains(focused) && focused.matches(":focus-visible");
  redraw();
  if (!byKeyboard || focused.isConnected) return;
  const same = [...root.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused.dataset.key);
  (same ?? root.querySelector(fallback))?.focus({ preventScroll: true });
}

// In JupyterLab a link to a notebook has to open a tab of Lab's, not load a page.
async function openLinksInLab(root, { rendermime }) {
  if (document.body.dataset.voila || !rendermime?.linkHandler || !rendermime.resolver) return;
  for (const link of root.querySelectorAll("a[href*='.ipynb']:not([data-routed], [data-in-lab])")) {
    link.dataset.routed = true;
    const path = await rendermime.resolver.resolveUrl(link.getAttribute("href").split("#")[0]);
    rendermime.linkHandler.handleLink(link, decodeURIComponent(path));
  }
}
