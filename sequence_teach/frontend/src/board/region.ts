// A part of the panel that is rebuilt only when what it shows has changed.

import { flatten, make, type Children } from "../dom";

export interface Region<Part> {
  element: HTMLElement;
  show(part: Part): void;
}

/** It is rebuilt when the `key` of its part changes, which by default is the whole part. */
export function region<Part>(className: string, build: (part: Part) => Children, key = (whole: Part): unknown => whole): Region<Part> {
  const element = make("div", { class: className });
  let builtFor: string | undefined;
  return {
    element,
    show(part) {
      const now = JSON.stringify([key(part)]);
      if (now !== builtFor) element.replaceChildren(...flatten(build(part)));
      builtFor = now;
    },
  };
}
