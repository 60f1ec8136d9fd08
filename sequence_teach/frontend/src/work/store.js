// Events in the browser's local storage. Each has a key of its own, so two tabs never overwrite each other.

const PREFIX = "sequence-teach 1 "; // then the learner's id and the event's slot
// Shared by every widget on the page, and enough to save a file where storage is refused or full.
export const inMemory = (window.sequenceTeachCopy ??= { events: new Map(), works: true, fullness: "" });

export const keyOf = (learner, slot) => `${PREFIX}${encodeURIComponent(learner)} ${slot}`;
export const learnerIn = (key) => decodeURIComponent(key.split(" ")[2]);
export const orderOf = (event) => event.order || Math.max(0, Date.parse(event.time) || 0);
export const inOrder = (events) => [...events].sort((a, b) => orderOf(a) - orderOf(b));

export function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    inMemory.works = false;
    return [];
  }
}

function storedAt(key) {
  try {
    const event = JSON.parse(localStorage.getItem(key));
    return typeof event.learner === "string" && typeof event.time === "string" ? event : undefined;
  } catch {
    return undefined;
  }
}

export const keysOf = (learner) => storedKeys().filter((key) => learnerIn(key) === learner);

// A learner's events, as a Map by key.
export const storedCopy = (learner) => new Map(keysOf(learner).map((key) => [key, storedAt(key)]).filter(([, event]) => event));

export function fullCopy(learner) {
  const copy = storedCopy(learner);
  for (const [key, event] of inMemory.events) {
    if (learnerIn(key) === learner && !(copy.has(key) && orderOf(copy.get(key)) > orderOf(event))) copy.set(key, event);
  }
  return copy;
}

export function unstore(key, id) {
  if (inMemory.events.get(key)?.id === id) inMemory.events.delete(key);
  if (storedAt(key)?.id === id) localStorage.removeItem(key);
}

// When there isn't room for everything, the least worth goes first: other people's work before this
// learner's, what the server has before what it hasn't, games and puzzles before the rest, old before new.
function worth(key, event, me, strangers) {
  const learner = learnerIn(key);
  const isPractice = event.type === "game" || (/^p\d+$/.test(event.exercise) && !event.assignment);
  return [learner === me, strangers.includes(learner), !isPractice, event.type === "learner", orderOf(event)];
}

const byWorth = (a, b) => a.worth.map((part, index) => part - b.worth[index]).find(Boolean) ?? 0;

// Keep these events of the current learner's, which are given by slot.
export function store(me, events, strangers) {
  const valued = (key, event) => ({ key, event, worth: worth(key, event, me, strangers) });
  const wanted = Object.entries(events).map(([slot, event]) => valued(keyOf(me, slot), event));
  let spare; // what could make way, the least worth last
  let hasRoom = true;
  for (const one of wanted.sort(byWorth).reverse()) {
    inMemory.events.set(one.key, one.event);
    const there = hasRoom && storedAt(one.key);
    if (there && (there.id === one.event.id || orderOf(there) > orderOf(one.event))) continue;
    while (hasRoom && isFull(one.key, JSON.stringify(one.event))) {
      spare ??= storedKeys().map((key) => valued(key, storedAt(key) ?? {})).sort(byWorth).reverse();
      hasRoom = spare.length > 0 && byWorth(spare.at(-1), one) < 0;
      const lost = hasRoom ? spare.pop() : one;
      if (hasRoom) localStorage.removeItem(lost.key);
      inMemory.fullness = learnerIn(lost.key) === me ? "own work lost" : inMemory.fullness || "room made";
    }
  }
}

// Tries to store the text.
function isFull(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    if (error.name === "QuotaExceededError") return true;
    inMemory.works = false;
  }
  return false;
}
