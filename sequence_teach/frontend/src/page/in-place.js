// Redraws a page that changes by itself. Replacing it all would lose a click, an open menu or the scroll.

const isSamePart = (old, next) =>
  old instanceof HTMLElement && old.tagName === next.tagName && old.dataset.key === next.dataset.key && !old.matches("input, textarea");

export function redrawInPlace(parent, nextParent) {
  const olds = [...parent.childNodes], nexts = [...nextParent.childNodes];
  nexts.forEach((next, index) => {
    const old = olds[index];
    if (!old) return parent.append(next);
    if (old.isEqualNode(next)) return;
    if (!isSamePart(old, next)) return old.replaceWith(next);
    if (old.defaultSelected !== next.defaultSelected) old.selected = next.defaultSelected;
    for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    redrawInPlace(old, next);
  });
  for (const old of olds.slice(nexts.length)) old.remove();
}
