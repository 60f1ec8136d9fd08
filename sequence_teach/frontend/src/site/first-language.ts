// The language that the site opens in, before Python knows who is there. Even an old browser can run this.

const KEY = "sequence-teach language";

/** Our code for the first of these that we have. "es-MX" is "es", unless we have "es_MX". */
export function firstOffered(wishes: readonly string[], offered: string[]): string {
  for (const wish of wishes) {
    const parts = wish.toLowerCase().split(/[-_]/);
    for (const wanted of [parts.slice(0, 2).join("_"), parts[0]]) {
      const code = offered.filter((each) => each.toLowerCase() === wanted)[0];
      if (code) return code;
    }
  }
  return "en";
}

/** The last that a learner chose in this tab, or else on this device. */
export function rememberedLanguage(chosen?: string): string {
  try {
    if (chosen) for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, chosen);
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** The page has its notices in every language, since they are for when nothing more arrives. */
export function wordNotices(language: string): void {
  document.documentElement.lang = language.replace("_", "-");
  const notices = document.querySelector(`template[data-notices="${language}"]`);
  if (notices) (document.getElementById("site-notices") as HTMLElement).innerHTML = notices.innerHTML;
}
