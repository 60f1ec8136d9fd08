import { expect, test } from "vitest";

import { _, speak } from "../src/language";
import { matches } from "../src/page/search";
import { firstOffered } from "../src/site/first-language";

test.each([
  [["es-MX", "en"], "es"],
  [["", "ja", "PT-br"], "pt_BR"],
  [["pt-PT"], "en"],
  [["en-US", "es"], "en"],
])("%j opens in %j", (wishes, code) => {
  expect(firstOffered(wishes, ["en", "es", "pt_BR"])).toBe(code);
});

test("a blank is filled with its value as it stands", () => {
  speak({ kind: "words", language: "es", messages: { "Menu for {name}": "Menú de {name}" }, spaces: {} });
  expect(_("Menu for {name}", { name: "$& {name}" })).toBe("Menú de $& {name}");
});

test("a search needs no accents, and passes over a French article", () => {
  expect(matches("equipe", ["Qui est dans l’équipe ?", "Le valet"])).toEqual([true, false]);
});
