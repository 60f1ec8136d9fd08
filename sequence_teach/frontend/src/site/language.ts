// The site fetches the pages and words of one language, and of another only when a learner has it.

import { speak } from "../language";
import type { SitePage, Words } from "../messages";
import { contents, siteAddress } from "./contents";
import { rememberedLanguage, wordNotices } from "./first-language";

/** too-old.ts has chosen it. */
export const firstLanguage = document.documentElement.lang.replace("-", "_");

function fetchIn<Found>(language: string, name: string): Promise<Found | undefined> {
  return fetch(`${siteAddress}${contents.languages[language]}.${name}.json`).then((reply) => reply.json()).catch(() => undefined);
}

export const fetchPage = (language: string, notebook: string) => fetchIn<SitePage>(language, notebook);
export const fetchWords = (language: string) => fetchIn<Words>(language, "words");

export function turnTo(words: Words): void {
  rememberedLanguage(words.language);
  wordNotices(words.language);
  speak(words);
}
