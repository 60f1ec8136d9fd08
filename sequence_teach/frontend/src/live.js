// What boards and pages share. The files of each widget are joined into one module.

import { make } from "./dom";
import { serverAnswers } from "./jupyter/server.js";
import { courier } from "./live-class/courier";
import { askAlongBottom, tab } from "./tab.js";
import { guardAgainstSecondTaps } from "./taps.js";
import { keepCopy } from "./work/mirror.js";

const PATIENCE = 5000; // milliseconds without a reply before the widget says so

// Send messages to Python, and call `show` with each answer. Says so when none comes.
export function connect(model, root, show) {
  const alarm = make("div", { class: "sq-alarm", role: "alert" });
  const warning = make("div", { class: "sq-warning", role: "alert" });
  const leaving = new AbortController();
  const firstReply = model.get("screen").reply;
  let watchdog, warned, shown, learner, lastWord, onAnswer = [];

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
    root.style.opacity = "";
    stopWaiting();
    alarm.replaceChildren(
      make("strong", {}, "This isn’t answering."),
      advice,
      make("div", {},
        make("button", { class: "sq-button", onclick: mirror.save }, "Save my work to a file"),
        voila && make("button", { class: "sq-button sq-primary", onclick: reloadIfWeCan }, "Reload the page")),
    );
  };
  const stopWaiting = () => onAnswer.splice(0).forEach((done) => done());
  const answered = () => watchdog && new Promise((done) => onAnswer.push(done));
  // `seen` names the screen that it was done on. A menu or a box means the same on any screen.
  const send = (kind, value, { buffers, seen = shown.number } = {}) => {
    watchdog ??= setTimeout(raiseAlarm, kind === "ready" || kind === "continue" || buffers ? 4 * PATIENCE : PATIENCE);
    try {
      model.send({ kind, value, seen }, undefined, buffers);
    } catch {
      raiseAlarm();
    }
  };
  const choose = (action) => send("press", action, { seen: null });
  const mirror = keepCopy(model, send);

  const warn = () => {
    const text = shown.warning || mirror.warning();
    if (text === warned) return;
    warned = text;
    const button = (label, onclick) => make("button", { class: "sq-button", onclick }, label);
    const buttons = shown.warning
      ? [shown.dismissable && button("OK", () => send("dismiss"))]
      : [button("Save my work", mirror.save), button("OK", mirror.dismiss)];
    warning.replaceChildren(...(text ? [text, ...buttons] : []).filter(Boolean));
  };
  const passOnNotice = () => {
    const word = JSON.stringify([learner, courier.notice]);
    if (!shown?.hears || learner === undefined || word === lastWord) return;
    if (!lastWord && !courier.notice) return; // most boards are in no class
    lastWord = word;
    send("heard", courier.notice);
  };
  const update = () => {
    shown = model.get("screen");
    const isLive = shown.reply > firstReply;
    // Until Python has heard whose tab this is, the screen may be someone else's.
    root.style.opacity = isLive || tab.learner === null || tab.learner === shown.me ? "" : 0;
    warn();
    show(shown, isLive);
    if (!isLive) return;
    mirror.follow(shown);
    passOnNotice();
    askAlongBottom("Is this you?", shown.question, [["Yes, that’s me", () => send("same person")], ["No, that’s someone else", () => send("someone else")]]);
  };
  const askForMail = (tags) => model.send({ kind: "mail", value: tags });
  model.on("msg:custom", ({ mail }) => mail && courier.carry(mail, askForMail));
  model.on("change:screen", () => {
    const { reply, me, mail } = model.get("screen");
    if (reply === firstReply) return; // Python has yet to hear from this view
    if (me !== learner && (me || learner)) tab.belongsTo(me);
    learner = me;
    clearTimeout(watchdog);
    watchdog = undefined;
    alarm.replaceChildren();
    stopWaiting();
    courier.carry(mail, askForMail);
    // Let the canvas reach the screen first: laying out the words would hold the chip back.
    if (document.hidden) update();
    else requestAnimationFrame(() => setTimeout(update));
  });

  const listen = (target, type, act) => target.addEventListener(type, act, { signal: leaving.signal });
  // In JupyterLab, one tab has several notebooks. In any view, other tabs may have saved meanwhile.
  listen(tab, "learner", () => {
    if (!document.body.dataset.voila && learner !== undefined && tab.learner !== model.get("screen").me) send("learner", tab.learner);
  });
  listen(tab, "storage", warn);
  listen(courier, "news", passOnNotice);
  listen(document, "visibilitychange", () => document.hidden || send("wake"));
  guardAgainstSecondTaps(root, answered);
  const stop = () => {
    clearTimeout(watchdog);
    leaving.abort();
  };
  return { send, answered, choose, update, mirror, alarm, warning, stop, ready: () => send("ready", tab.learner, { seen: model.get("screen").number }) };
}

// In JupyterLab a link to a notebook has to open a tab of Lab's, not load a page.
export async function openLinksInLab(root, { rendermime }) {
  if (document.body.dataset.voila || !rendermime?.linkHandler || !rendermime.resolver) return;
  for (const link of root.querySelectorAll("a[href*='.ipynb']:not([data-routed], [data-in-lab])")) {
    link.dataset.routed = true;
    const path = await rendermime.resolver.resolveUrl(link.getAttribute("href").split("#")[0]);
    rendermime.linkHandler.handleLink(link, decodeURIComponent(path));
  }
}
