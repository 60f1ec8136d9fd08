// Small helpers for making and redrawing elements.

type Nothing = false | "" | 0 | null | undefined;
export type Children = Node | string | Nothing | readonly Children[];
type Handlers = Partial<Pick<HTMLElement, Extract<keyof HTMLElement, `on${string}`>>>;
type Attribute = string | number | boolean | undefined;
type Props = Handlers & Record<string, Attribute | Handlers[keyof Handlers]>;

export function flatten(children: Children): (Node | string)[] {
  if (!children) return [];
  return typeof children === "string" || children instanceof Node ? [children] : children.flatMap(flatten);
}

/** An element. Its children go in as text, and only `innerHTML` is read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, props: Props = {}, ...children: Children[]) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on") || name === "innerHTML") Object.assign(element, { [name]: value });
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...flatten(children));
  return element;
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A redraw that keeps the keyboard's place, or else moves it to the first of the `fallbacks` on show, or to `root`. */
export function keepingFocus(root: HTMLElement, redraw: () => void, fallbacks: string[]): void {
  const focused = document.activeElement;
  const byKeyboard = focused instanceof HTMLElement && root.contains(focused) && focused.matches(":focus-visible");
  redraw();
  if (!byKeyboard || focused.isConnected) return;
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  const placeOf = ({ dataset }: HTMLElement) => dataset.place ?? dataset.key;
  for (const next of [...all("[data-key]").filter((each) => placeOf(each) === placeOf(focused)), ...fallbacks.flatMap(all), root]) {
    next.focus({ preventScroll: true });
    if (document.activeElement === next) return;
  }
}

export const rest = (milliseconds: number) => new Promise<void>((done) => setTimeout(done, milliseconds));

/** One value for the whole page. In JupyterLab, each notebook loads its own copy of the bundle. */
export function pageWide<Value>(name: string, open: () => Value): Value {
  const page = window as unknown as Record<string, Value | undefined>;
  return (page[`sequenceTeach${name}`] ??= open());
}
