// The browser's own copy of progress, which outlives the server. progress/mirror.py is its other half.

import { saveFile } from "../dom";
import { askAlongBottom, tab } from "../tab.js";
import { inMemory, keyOf, learnerIn, orderOf, inOrder, storedKeys, keysOf, storedCopy, fullCopy, unstore, store } from "./store.js";

const MOST_OFFERS = 4;
const SUMMED = 1e9; // as in mirror.py
const OFFER = "Earlier work in this browser";
const FULL = {
  "room made": "This browser’s storage is full. It has dropped some of other people’s work to keep yours.",
  "own work lost": "This browser’s storage is full, so it can’t keep all of your work. Save it to a file before you leave.",
};

const asLog = (events) => [{ format: 2 }, ...events].map((line) => `${JSON.stringify(line)}\n`).join("");
const nameIn = (events) => events.findLast(({ type }) => type === "learner")?.name ?? "";
const solvedIn = (events) => new Set(events.filter(({ solved }) => solved).map(({ exercise }) => exercise)).size;

function forgetDevice() {
  if (!confirm("Remove everyone’s Sequence progress from this browser? Hand in or save your work first.")) return false;
  for (const key of storedKeys()) localStorage.removeItem(key);
  inMemory.fullness = "";
  return true;
}

// The copies of these learners that are worth having back, the latest first.
function worthOffering(learners) {
  const used = (events) => nameIn(events) || events.some(({ type }) => ["attempt", "game", "puzzle", "class"].includes(type));
  const copies = learners.map((learner) => inOrder(storedCopy(learner).values()));
  return copies.filter(used).sort((a, b) => orderOf(b.at(-1)) - orderOf(a.at(-1)));
}

function offer(people, send, most = MOST_OFFERS) {
  const resume = (events) => {
    const name = nameIn(events);
    const namesake = people.some((other) => other !== events && nameIn(other) === name);
    const which = namesake ? ` (${solvedIn(events)} solved)` : "";
    return [`Continue ${name ? `as ${name}` : "my earlier work"}${which}?`, () => send("continue", asLog(events)), true];
  };
  askAlongBottom(OFFER, people.length > 0 && "This browser has earlier work.", [
    ...people.slice(0, most).map(resume),
    ...(people.length > most ? [["Someone else…", () => offer(people, send, Infinity)]] : []),
    ["Not me", () => send("not me")],
    ["Forget this device", () => forgetDevice() && send("not me")],
  ]);
}

function summaryOf(me) {
  const summary = Object.fromEntries(storedKeys().map((key) => [learnerIn(key), []]));
  const mine = [...storedCopy(me).values()];
  if (me in summary) summary[me] = [mine.length, mine.reduce((sum, event) => sum + (orderOf(event) % SUMMED), 0)];
  return summary;
}

// What is known of the copy is kept in `inMemory`, so that a page compares it once, not once a board.
export function keepCopy(model, send) {
  const me = () => model.get("screen").me;
  const strangers = () => inMemory.strangers ?? []; // those in this browser whom the server doesn't know
  let sent = new Map(); // what only the browser had, until the server has taken it

  model.on("msg:custom", ({ learner, keep, drop, whole, taken, removed, ...rest }) => {
    if (!keep) return;
    inMemory.strangers = rest.strangers ?? strangers();
    for (const key of (removed ?? []).flatMap(keysOf)) localStorage.removeItem(key);
    for (const [slot, id] of Object.entries(drop)) unstore(keyOf(learner, slot), id);
    if (taken) for (const [key, { id }] of sent) unstore(key, id);
    if (whole) {
      // The same learner may have done more on another server.
      const onServer = new Map(Object.entries(keep).map(([slot, { id }]) => [id, keyOf(learner, slot)]));
      const astray = whole.flatMap((one) => [...storedCopy(one)]).filter(([key, { id }]) => onServer.get(id) !== key);
      sent = new Map(astray.filter(([, { id }]) => !onServer.has(id)));
      for (const [key, { id }] of astray) if (onServer.has(id)) unstore(key, id);
      if (sent.size) send("merge", asLog(sent.values()));
    }
    store(learner, keep, strangers());
    if (inMemory.fullness) tab.dispatchEvent(new Event("storage"));
    if (rest.strangers && model.get("screen").unknown) offer(worthOffering(strangers()), send);
  });

  return {
    follow({ people, unknown }) {
      const now = `${me()} ${people} ${unknown}`;
      if (now === inMemory.comparedFor) return;
      inMemory.comparedFor = now;
      if (!unknown) askAlongBottom(OFFER);
      try {
        model.send({ kind: "kept", value: summaryOf(me()) });
      } catch {
        // The kernel has gone, which the next click will report.
      }
    },
    save() {
      const events = inOrder(fullCopy(me()).values());
      if (!events.length) return alert("There is no work on this page to save yet.");
      const name = nameIn(events).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
      saveFile(`sequence-progress${name && `-${name}`}.txt`, asLog(events));
    },
    // Someone who types their name, and doesn't press Continue, would otherwise start from nothing.
    claim(typed) {
      const same = (events) => nameIn(events).toLowerCase() === typed.trim().toLowerCase();
      const events = typed.trim() && !same(inOrder(fullCopy(me()).values())) && worthOffering(strangers()).find(same);
      const question = events && `This browser has earlier work by ${nameIn(events)}, with ${solvedIn(events)} solved. Is it yours?`;
      if (!events || !confirm(question)) return false;
      send("continue", asLog(events));
      return true;
    },
    find() {
      const people = worthOffering(strangers());
      if (people.length) offer(people, send);
      else alert("This browser has no other work from this address. If you saved a file, restore that.");
    },
    forget: forgetDevice,
    works: () => inMemory.works,
    warning: () => (inMemory.fullness === inMemory.dismissed ? "" : FULL[inMemory.fullness]),
    dismiss() {
      inMemory.dismissed = inMemory.fullness;
      tab.dispatchEvent(new Event("storage"));
    },
  };
}
