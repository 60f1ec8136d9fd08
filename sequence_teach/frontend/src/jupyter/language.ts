// The server words the app view's page before Python knows who is there, so a cookie tells it the last learner's language.

import { pageWide } from "../dom";

const COOKIE = "sequence-teach-language";
const A_YEAR = 365 * 24 * 60 * 60;

export const rememberedLanguage = () => document.cookie.match(`\\b${COOKIE}=(\\w+)`)?.[1] ?? "";

const asked = pageWide("AskedLanguage", () => ({ language: rememberedLanguage() }));

/** Says whether loading the page again would bring it in that language. */
export function rememberLanguage(language: string): boolean {
  document.cookie = `${COOKIE}=${language}; path=/; max-age=${A_YEAR}; samesite=lax`;
  return rememberedLanguage() === language && asked.language !== language;
}
