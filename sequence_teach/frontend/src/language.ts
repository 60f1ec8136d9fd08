// The browser's own words, in the learner's language. They come from the same .po file as Python's.

import { pageWide } from "./dom";
import type { Words } from "./messages";

const CHANGED = "sq-words";
// The stylesheets say these, to a screen reader or in an empty place.
const IN_STYLES = { right: N_("Right."), wrong: N_("Not quite."), answer: N_("The answer:"), loading: N_("Loading…") };

const spoken = pageWide("Words", () => ({ words: undefined as Words | undefined }));

export const language = () => spoken.words?.language ?? "";
export const nameOfSpace = (space: string) => spoken.words?.spaces[space] ?? space;

export function speak(words: Words): void {
  spoken.words = words;
  for (const [name, message] of Object.entries(IN_STYLES)) document.documentElement.style.setProperty(`--sq-says-${name}`, JSON.stringify(_(message)));
  dispatchEvent(new Event(CHANGED));
}

/** For what stays on the page when the language changes. */
export function nowAndInEachLanguage(word: () => void): void {
  word();
  addEventListener(CHANGED, word);
}

/** A whole sentence, with blanks such as {name}. */
export function _(message: string, blanks: Record<string, string | number> = {}): string {
  return (spoken.words?.messages[message] ?? message).replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
}

/** Marks a constant for extraction. `_` translates it when it is shown. */
export function N_(message: string): string {
  return message;
}

/** The code as HTML and Intl spell it. */
export const tagOf = (code: string) => code.replace("_", "-");
