// The browser's own copy of progress, which outlives the server. progress/mirror.py is its other half.
// Each event has a key of its own, so two tabs never overwrite each other.

const PREFIX = "sequence-teach 1 "; // then the learner's id and the event's slot
const MOST_OFFERS = 4;
// Shared by every widget on the page, and enough to save a file where storage is refused.
const inMemory = (window.sequenceTeachCopy ??= { events: new Map(), works: true });

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    inMemory.works = false;
  }
}

function parsed(text) {
  try {
    const event = JSON.parse(text);
    return typeof event.learner === "string" && typeof event.time === "string" ? event : undefined;
  } catch {
    return undefined;
  }
}

const storedKeys = () => stored((store) => Object.keys(store).filter((key) => key.startsWith(PREFIX))) ?? [];

// Each learner's events, as a Map by key.
function copies(withMemory) {
  const found = storedKeys().map((key) => [key, parsed(localStorage.getItem(key))]);
  const learners = new Map();
  for (const [key, event] of [...found, ...(withMemory ? inMemory.events : [])]) {
    if (!event) continue;
    if (!learners.has(event.learner)) learners.set(event.learner, new Map());
    if (!(learners.get(event.learner).get(key)?.time > event.time)) learners.get(event.learner).set(key, event);
  }
  return learners;
}

const inOrder = (events) => [...(events?.values() ?? [])].sort((a, b) => (a.time > b.time) - (a.time < b.time));
const asLog = (events) => [{ format: 1 }, ...inOrder(events)].map((line) => `${JSON.stringify(line)}\n`).join("");
const nameIn = (events) => inOrder(events).findLast(({ type }) => type === "learner")?.name ?? "";

function forgetDevice() {
  if (!confirm("Remove everyone’s Sequence progress from this browser? Hand in or save your work first.")) return false;
  for (const key of storedKeys()) localStorage.removeItem(key);
  return true;
}

const latest = (events) => inOrder(events).at(-1).time;
const solvedIn = (events) => new Set(inOrder(events).filter(({ solved }) => solved).map(({ exercise }) => exercise)).size;

// The copies of these learners that are worth having back, the latest first.
function worthOffering(ids) {
  const all = copies();
  const used = (events) => nameIn(events) || inOrder(events).some(({ type }) => ["attempt", "game", "puzzle"].includes(type));
  return ids.map((id) => all.get(id)).filter(used).sort((a, b) => (latest(a) < latest(b)) - (latest(a) > latest(b)));
}

function offer(people, send) {
  document.querySelector(".sq-offer")?.remove();
  if (!people.length) return;
  const button = (label, act, primary) =>
    make("button", { class: primary ? "sq-button sq-primary" : "sq-button", onclick: () => act() === false || bar.remove() }, label);
  const resume = (events) => {
    const name = nameIn(events);
    const namesake = people.some((other) => other !== events && nameIn(other) === name);
    const which = namesake ? ` (${solvedIn(events)} solved)` : "";
    return button(`Continue ${name ? `as ${name}` : "my earlier work"}${which}?`, () => send("continue", asLog(events)), true);
  };
  const others = people.slice(MOST_OFFERS).map(resume);
  const more = others.length > 0 && button("Someone else…", () => (more.replaceWith(...others), false));
  const bar = make("div", { class: "sq sq-offer", role: "alertdialog", "aria-label": "Earlier work in this browser", "data-lm-suppress-shortcuts": true },
    "This browser has earlier work.",
    people.slice(0, MOST_OFFERS).map(resume),
    more,
    button("Not me", () => send("not me")),
    button("Forget this device", () => forgetDevice() && send("not me")));
  document.body.prepend(bar);
}

function keepCopy(model, send) {
  let me, strangers = []; // those in this browser whom the server doesn't know
  const compare = () => {
    const summary = [...copies()].map(([id, events]) => [id, [events.size, inOrder(events).at(-1).time]]);
    try {
      model.send({ kind: "kept", value: Object.fromEntries(summary) });
    } catch {
      // The kernel has gone, which the next click will report.
    }
  };

  model.on("msg:custom", ({ learner, keep, whole, ask, ...rest }) => {
    if (!keep) return;
    const keyOf = (slot) => `${PREFIX}${learner} ${slot}`;
    const onServer = new Map(Object.entries(keep).map(([slot, event]) => [keyOf(slot), event]));
    for (const [key, event] of onServer) {
      inMemory.events.set(key, event);
      stored((store) => parsed(store.getItem(key))?.time > event.time || store.setItem(key, JSON.stringify(event)));
    }
    if (whole) {
      // The same learner may have done more on another server.
      const extra = [...(copies().get(learner) ?? [])].filter(([key, { time }]) => !(onServer.get(key)?.time >= time));
      if (extra.length) send("merge", asLog(new Map(extra)));
    }
    if (rest.strangers) {
      strangers = rest.strangers;
      offer(ask ? worthOffering(strangers) : [], send);
    }
  });

  return {
    follow(learner) {
      if (learner === me) return;
      me = learner;
      compare();
    },
    save() {
      const events = copies(true).get(me);
      if (!events) return alert("There is no work on this page to save yet.");
      const name = nameIn(events).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
      saveFile(`sequence-progress${name && `-${name}`}.txt`, asLog(events));
    },
    // Someone who types their name, and doesn't press Continue, would otherwise start from nothing.
    claim(typed) {
      const same = (events) => nameIn(events).toLowerCase() === typed.trim().toLowerCase();
      const events = typed.trim() && !same(copies(true).get(me)) && worthOffering(strangers).find(same);
      if (!events) return;
      const question = `This browser has earlier work by ${nameIn(events)}, with ${solvedIn(events)} solved. Is it yours?`;
      if (confirm(question)) send("continue", asLog(events));
    },
    find() {
      const people = worthOffering(strangers);
      if (people.length) offer(people, send);
      else alert("This browser has no other work from this address. If you saved a file, restore that.");
    },
    forget: forgetDevice,
    works: () => inMemory.works,
  };
}
