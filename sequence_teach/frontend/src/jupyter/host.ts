// The Host for a Jupyter widget. widgets/widget.py is its other end.

import type { AnyModel, RenderProps } from "@anywidget/types";

import { addressOf, isSameAddress } from "../address";
import type { Host } from "../host";
import { language } from "../language";
import type { Layout, Request, Shown } from "../messages";
import { baseUrl, classServer } from "./class-server";
import { kernelIsGone } from "./kernel";
import { rememberedLanguage, rememberLanguage } from "./language";
import { serverAnswers } from "./server.js";

export type Traits = { kit: string; canvas: string; menu: string; shown: Shown };

// anywidget has no way to show a widget that isn't one of its own, nor to open a notebook.
interface JupyterManager {
  create_view(model: AnyModel): Promise<{ el: HTMLElement; remove(): void }>;
  rendermime?: {
    resolver?: { resolveUrl(url: string): Promise<string> };
    linkHandler?: { handleLink(link: HTMLElement, path: string): void };
  };
}

const LARGEST_PART = 8_000_000; // bytes; Jupyter's messages stop at 10 MB

export function jupyterHost({ model, signal }: RenderProps<Traits>, layout: Layout): Host {
  const manager = model.widget_manager as AnyModel["widget_manager"] & JupyterManager;
  const isAppView = Boolean(document.body.dataset.voila);
  async function showWidget(id: string, holder: HTMLElement): Promise<void> {
    const view = await manager.create_view(await manager.get_model(id));
    view.el.removeAttribute("tabindex");
    holder.append(view.el);
    signal.addEventListener("abort", () => view.remove());
  }
  /** Python makes each of these only when it is asked to. */
  function open(what: "pane" | "menu", isOpen: () => unknown): Promise<void> {
    model.send({ open: what });
    return new Promise((done) => model.on("change", () => isOpen() && done()));
  }
  return {
    layout,
    isAppView,
    signal,
    server: classServer(),
    async open() {
      const isOpen = () => (model.get("shown").kind === "board" ? model.get("canvas") : model.get("shown").kind);
      if (!isOpen()) await open("pane", isOpen);
    },
    shown: () => model.get("shown"),
    send(request, seen) {
      for (const [content, buffers] of asMessages(request, seen)) model.send(content, undefined, buffers);
    },
    listen(hear) {
      model.on("change:shown", () => hear(model.get("shown")));
      model.on("msg:custom", hear);
    },
    showPicture: (holder) => showWidget(model.get("canvas"), holder),
    async showMenu(holder) {
      await open("menu", () => model.get("menu"));
      await showWidget(model.get("menu"), holder);
    },
    routeLinks(root) {
      for (const link of root.querySelectorAll<HTMLAnchorElement>("[data-in-lab]")) {
        link.href = location.pathname.replace("/voila/render/", "/lab/tree/");
      }
      if (!isAppView) void openLinksInLab(root, manager);
    },
    chosenLanguage: () => (isAppView ? language() : rememberedLanguage()),
    turnTo(learners) {
      const canReload = rememberLanguage(learners) && isAppView;
      if (canReload) location.reload();
      return canReload;
    },
    isBusy: () => false,
    hasNoLog: false,
    isReachable: () => serverAnswers(baseUrl()),
    hasLostPython: kernelIsGone,
  };
}

/** One message, or for a large request, parts of its JSON and of each of its files. */
export function* asMessages(request: Request, seen: number | null, largest = LARGEST_PART): Generator<[object, ArrayBuffer[]]> {
  const { contents, ...content } = { contents: [], ...request, seen };
  const parts = [new TextEncoder().encode(JSON.stringify(content)).buffer, ...contents];
  if (parts.reduce((size, part) => size + part.byteLength, 0) <= largest) return yield [content, contents];
  for (const [part, bytes] of parts.entries()) {
    for (let offset = 0; offset <= bytes.byteLength; offset += largest) yield [{ part, offset }, [bytes.slice(offset, offset + largest)]];
  }
  yield [{ parts: parts.length }, []];
}

// What is a screen in the app view is only a heading here.
function scrollToHeading(event: MouseEvent): void {
  const link = event.currentTarget as HTMLElement;
  const headings = [...(link.closest(".jp-Notebook")?.querySelectorAll<HTMLElement>("h2") ?? [])];
  event.preventDefault();
  headings.find((heading) => isSameAddress(link.getAttribute("href") ?? "", addressOf(heading)))?.scrollIntoView();
}

// In JupyterLab a link to a notebook has to open a tab of Lab's, not load a page.
async function openLinksInLab(root: HTMLElement, { rendermime }: JupyterManager): Promise<void> {
  for (const link of root.querySelectorAll<HTMLElement>("a[href^='#']")) link.onclick = scrollToHeading;
  if (!rendermime?.linkHandler || !rendermime.resolver) return;
  for (const link of root.querySelectorAll<HTMLElement>("a[href*='.ipynb']:not([data-routed], [data-in-lab])")) {
    link.dataset.routed = "true";
    const path = await rendermime.resolver.resolveUrl(link.getAttribute("href")?.split("#")[0] ?? "");
    rendermime.linkHandler.handleLink(link, decodeURIComponent(path));
  }
}
