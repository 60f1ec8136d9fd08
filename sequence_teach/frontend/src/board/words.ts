import { make, type Children } from "../dom";

export const isRed = (card: string) => /[♥♦]/.test(card);

/** A card in a sentence looks like a card, and "c5-g5" is never split across lines. */
export function words(text: string): Children {
  return text.split(/((?:10|[2-9JQKA])[♠♥♦♣]|\b[a-j]\d+-[a-j]\d+\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.includes("-")) return make("span", { class: "sq-line" }, part);
    return make("span", { class: isRed(part) ? "sq-name sq-red" : "sq-name" }, part);
  });
}
