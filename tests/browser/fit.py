"""What a learner needs that is out of view, cut off, covered or too small."""

from tools.harness.browser import next_frame

_FAULTS = """({ mayScroll, wordsMayScroll, smallestSpace, smallestCard }) => {
  const root = document.querySelector(".course-menu[open]") ?? document.body, faults = [];
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }) && !part.closest(".sq-spoken, [inert]"));
  const fault = (what, part) => {
    const name = part.dataset.key ?? (part.className || part.tagName);
    faults.push(`${what}: ${name} "${part.innerText?.slice(0, 60) ?? ""}"`);
  };
  const hit = (x, y) => document.elementsFromPoint(x, y).find((top) => !top.matches(".sq-cover"));
  const page = document.documentElement, scrolledTo = scrollY;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && page.scrollHeight > innerHeight + 1) {
    faults.push(`the page scrolls by ${page.scrollHeight - innerHeight} px`);
  }

  const drawer = shown(".sq-tabs").find((one) => getComputedStyle(one).position === "absolute");
  const controls = shown("button, a[href], select, input, textarea, summary, [role=slider]");
  const words = shown(".sq-task, .sq-board, .sq-note > p, .sq-finish");
  for (const part of [...controls, ...words]) {
    if (drawer && !drawer.contains(part) && !part.matches(".sq-handle")) continue;
    part.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { left, right, top, bottom, width, height } = part.getClientRects()[0];
    const [x, y] = [left + width / 2, top + height / 2];
    if (left < -1 || right > innerWidth + 1) {
      if (!part.closest("table")) fault("off the side", part);
    } else if (y < 0 || y > innerHeight) fault("out of view", part);
    else if (!part.contains(hit(x, y)) && !hit(x, y)?.contains(part)) fault("covered", part);
    // A link in a sentence can't grow. A review's cards are only to look at.
    const isExempt = getComputedStyle(part).display === "inline"
      || part.matches("[data-kind=review] .sq-card");
    const label = part.closest("label"), target = label?.offsetHeight ? label : part;
    const box = target.getBoundingClientRect();
    const reaches = (down) => target.contains(hit(x, box.top + box.height / 2 + down));
    const isTall = box.height >= 39.5 || (reaches(-19) && reaches(19));
    const narrowest = part.matches(".sq-dot") ? 26 : part.matches(".sq-card") ? smallestCard : 40;
    const isWide = box.width >= narrowest - 0.5;
    if (controls.includes(part) && !isExempt && !(isTall && isWide)) fault("too small", part);
  }
  for (const box of wordsMayScroll ? [] : shown(".sq-words")) {
    const over = box.scrollHeight - box.clientHeight;
    if (over > 1) fault(`cut off by ${over} px`, box);
  }
  for (const space of shown("[data-space=a1]")) {
    const { width, height } = space.getBoundingClientRect();
    const isSquare = Math.abs(width - height) < 0.5;
    if (width < smallestSpace || !isSquare) faults.push(`spaces of ${width} by ${height} px`);
  }
  scrollTo(0, scrolledTo);
  return faults;
}"""


def faults(page, may_scroll=False):
    """At a phone's size or a laptop's, where everything is to be in view at once."""
    next_frame(page)
    sizes = {"smallestSpace": 33, "smallestCard": 40}
    return page.evaluate(_FAULTS, {"mayScroll": may_scroll, "wordsMayScroll": False} | sizes)


def losses(page):
    """In a window that is too small for that, where it is enough that everything can be reached."""
    next_frame(page)
    sizes = {"smallestSpace": 23, "smallestCard": 34}
    return page.evaluate(_FAULTS, {"mayScroll": True, "wordsMayScroll": True} | sizes)
