// "Forget this device" has to reach every tab, or one that was left open would store its learner again.

const KEY = "sequence-teach forgetting"; // its value changes each time

export function announceForgetting(): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, `${Number(localStorage.getItem(KEY)) + 1}`);
  } catch {
    // A browser that refuses storage has stored nobody.
  }
}

/** Whether another tab has had the device forgotten since this one last asked, even on an earlier page. */
export function wasForgottenElsewhere(): boolean {
  try {
    const known = sessionStorage.getItem(KEY), latest = localStorage.getItem(KEY) ?? "0";
    sessionStorage.setItem(KEY, latest);
    return known !== null && known !== latest;
  } catch {
    return false;
  }
}
