import { expect, test } from "vitest";

import { make } from "../src/dom";

test("children go in as text, and empty ones are left out", () => {
  const element = make("p", { title: undefined, "aria-hidden": true }, "<b>Zoë</b>", [false, ["", 0, null, make("i")]]);
  expect(element.outerHTML).toBe('<p aria-hidden="true">&lt;b&gt;Zoë&lt;/b&gt;<i></i></p>');
});
