// A box that filters a page's folds as you type. Python never hears of it.

import { _, N_ } from "../language";

// Translators: never shown. A search of the rules finds a text that has one word of a group by any of them.
// Give the single words that people would type in your language, in as many groups as you like.
const SYNONYMS = N_("wild joker wildcard twoeyed, remove oneeyed steal kill capture antiwild, chip token counter marker piece coin, space square spot cell, sequence line row run, corner free bonus, partner team teammate, player people person, dead useless unplayable swap exchange trade, share overlap reuse intersect, start first begin, talk speak signal coach hint, draw pick pickup, pile deck stack, shuffle reshuffle, forget forgot forgotten, locked finished complete, covered occupied taken, angle diagonal, win winner won, jack knave");
// Translators: never shown. What a search reads the figures 0 to 12 as.
const NUMBERS = N_("zero one two three four five six seven eight nine ten eleven twelve");
// Translators: never shown. The little words that a search ignores.
const FILLERS = N_("a an and are be can could do does for from happen happens i if in is it may me my of on or our rule rules the to use we what when with you your");
const FEW = 2; // so few matches are opened

function wordsOf(text: string): string[] {
  const spelled = text.replace(/\d+/g, (digits) => _(NUMBERS).split(" ")[Number(digits)] ?? digits);
  // An apostrophe is inside an English word, and after a French article.
  const plain = spelled.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\b(?:[cdjlmnst]|qu)['’]|['’]s?/g, "");
  return plain.replace(/\b(one|two)\W*e(?:y|ye|yed|yes)?\b/g, "$1eyed").match(/[\p{L}\d]+/gu) ?? [];
}

// It also drops an ending that is only half typed.
function stem(word: string): string {
  const single = word.replace(/(...)s$/, "$1");
  return single.replace(/^(.{3,}?)(ing|ed|e)$/, "$1").replace(/^(.{4,})in?$/, "$1").replace(/^(..+)(.)\2$/, "$1$2");
}

function vocabulary(text: string): string[] {
  const words = wordsOf(text), stems = new Set(words.map(stem));
  return [...words, ..._(SYNONYMS).split(",").map(wordsOf).filter((group) => group.some((word) => stems.has(stem(word)))).flat()];
}

/** For each text, whether it is among those with most of the query's words. One word out of several is not enough. */
export function matches(query: string, texts: string[]): boolean[] {
  const fillers = wordsOf(_(FILLERS)), asked = wordsOf(query).filter((word) => !fillers.includes(word)).map(stem);
  if (!asked.length) return texts.map(() => true);
  const scores = texts.map(vocabulary).map((words) => asked.filter((start) => words.some((word) => word.startsWith(start))).length);
  const best = Math.max(...scores);
  return scores.map((score) => score === best && score >= Math.min(asked.length, 2));
}

/** Gives a function to call after each redraw, which puts back what was typed. */
export function searchIn(page: HTMLElement): () => void {
  const box = () => page.querySelector<HTMLInputElement>("[data-search]");
  const folds = () => [...page.querySelectorAll<HTMLDetailsElement>("details[data-words]")];
  let query = "";

  function filter(): void {
    const all = folds(), found = matches(query, all.map(({ dataset }) => dataset.words ?? ""));
    const count = found.filter(Boolean).length;
    all.forEach((fold, index) => {
      fold.hidden = !found[index];
      fold.open = !fold.hidden && count <= FEW;
    });
    const status = page.querySelector<HTMLElement>("[data-matches]");
    if (!status) return;
    const { none = "", one = "", many = "" } = status.dataset;
    status.textContent = query.trim() ? ([none, one][count] ?? many.replace("{count}", String(count))) : "";
    status.dataset.matches = String(count);
  }

  page.addEventListener("input", ({ target }) => {
    if (target !== box()) return;
    query = box()?.value ?? "";
    filter();
  });
  // Leaving the box puts a phone's keyboard away.
  page.addEventListener("keydown", ({ target, key, isComposing }) => {
    if (target === box() && key === "Enter" && !isComposing) folds().find(({ hidden }) => !hidden)?.querySelector("summary")?.focus();
  });
  return () => {
    const input = box();
    if (!input || !query) return;
    input.value = query;
    filter();
  };
}
