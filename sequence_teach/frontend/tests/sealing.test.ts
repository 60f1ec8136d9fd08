import { describe, expect, test } from "vitest";

import { newKeys, Seal } from "../src/friends/sealing";
import type { KeyPair } from "../src/messages";

type Several<Each> = [Each, Each, Each, Each];

async function table(guests: number, secret = "secret") {
  const keys = (await Promise.all(Array.from({ length: guests + 1 }, newKeys))) as Several<KeyPair>;
  const seals = await Promise.all(keys.map((pair) => Seal.for({ secret, keys: pair, dealer: keys[0].public })));
  return { keys, ids: keys.map((pair) => pair.public) as Several<string>, seals: seals as Several<Seal> };
}

async function read(seal: Seal, messages: string[]) {
  const found = [];
  for (const message of messages) if (await seal.isStamped(message)) found.push(await seal.open(message));
  return found.filter(Boolean);
}

describe("a sealed parcel", () => {
  test("gives each guest the shared part and its own box, once", async () => {
    const { ids: [ana, bo, cy], seals } = await table(3);
    const messages = await seals[0].close({ number: 1, shared: "Zoë’s move", boxes: { [bo]: "7H", [cy]: "2S" } }, true);
    expect(await read(seals[1], [...messages, ...messages])).toEqual([{ sender: ana, shared: "Zoë’s move", box: "7H", isAway: true }]);
    expect((await read(seals[2], messages))[0]?.box).toBe("2S");
    expect(await read(seals[3], messages)).toEqual([]);
  });

  test("fits one message for twelve players, and a very long game goes in parts", async () => {
    const { ids, seals } = await table(11), boxes = Object.fromEntries(ids.slice(1).map((id) => [id, "x".repeat(50)]));
    expect(await seals[0].close({ number: 1, shared: "x".repeat(1500), boxes }, false)).toHaveLength(1);
    const shared = "10H a10,".repeat(6000), parts = await seals[0].close({ number: 2, shared, boxes }, false);
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(4096);
    expect((await read(seals[1], parts.reverse()))[0]?.shared).toBe(shared);
  });

  test("can't be forged by someone who has the link", async () => {
    const { keys, ids: [ana, bo], seals } = await table(2), parcel = { number: 1, shared: "forged", boxes: { [bo]: "7H" } };
    const impostor = await Seal.for({ secret: "secret", keys: { public: ana, private: keys[2].private }, dealer: ana });
    expect(await read(seals[1], await impostor.close(parcel, false))).toEqual([]);
    expect(await read(seals[1], await seals[2].close(parcel, false))).toEqual([]);
  });

  test("is dropped unopened if it is changed, too long or from another table", async () => {
    const { ids: [ana], keys, seals } = await table(1), parcel = { number: 1, shared: "", boxes: { [ana]: "hello" } };
    const [message = ""] = await seals[1].close(parcel, false);
    const elsewhere = await Seal.for({ secret: "another", keys: keys[1], dealer: ana });
    const others = ["", "<b>", message.slice(0, -1), message.replace(".0.1.", ".1.2."), message + "x".repeat(5000), ...(await elsewhere.close(parcel, false))];
    for (const other of others) expect(await seals[0].isStamped(other)).toBe(false);
    expect(await seals[0].isStamped(message)).toBe(true);
    expect(elsewhere.topic).not.toBe(seals[0].topic);
  });
});
