// A browser may clear a site's storage unless it has agreed not to. The pages that say so go by data-lasting.

let hasAsked = false;

/** Not before there is something to keep, since Firefox asks the learner. */
export function askForLastingStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  void note(navigator.storage?.persist?.());
}

export const noteWhetherLasting = () => note(navigator.storage?.persisted?.());

async function note(isLasting: Promise<boolean> | undefined): Promise<void> {
  document.documentElement.dataset.lasting = String((await isLasting?.catch(() => false)) ?? false);
}
