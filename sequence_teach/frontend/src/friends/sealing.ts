// Turns a parcel into messages that the relay can't read, and back. docs/friends.md has the format.

import type { Channel, KeyPair, Opened, Parcel } from "../messages";

const LONGEST_MESSAGE = 4096; // bytes, which is all that ntfy takes
const LONGEST_PART = 4000, MOST_PARTS = 19, MOST_UNFINISHED = 8, MOST_SENDERS = 100;
const IV = 12, KEY = 16; // bytes
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const MESSAGE = /^([\w-]{43})\.(([\w-]{8})\.(1?\d)\.(1?\d)\.([\w.-]+))$/;

export interface Unsealed extends Opened {
  isAway: boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;
const subtle = () => crypto.subtle;
const utf8 = (text: string) => new TextEncoder().encode(text);
const random = (size: number) => crypto.getRandomValues(new Uint8Array(size));
const joined = (one: Bytes, other: Bytes) => Uint8Array.from([...one, ...other]);
const encoded = (bytes: Bytes | ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const decoded = (text: string) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
/** Enough of a device's key to find its box by. */
const labelOf = (device: string) => device.slice(2, 10);

export async function newKeys(): Promise<KeyPair> {
  const { publicKey, privateKey } = await subtle().generateKey(CURVE, true, ["deriveBits"]);
  return { public: encoded(await subtle().exportKey("raw", publicKey)), private: encoded(await subtle().exportKey("pkcs8", privateKey)) };
}

/** 32 bytes that serve only that purpose. */
async function derive(material: Bytes | ArrayBuffer, secret: string, purpose: string): Promise<ArrayBuffer> {
  const source = await subtle().importKey("raw", material, "HKDF", false, ["deriveBits"]);
  return subtle().deriveBits({ name: "HKDF", hash: "SHA-256", salt: utf8(secret), info: utf8(`sequence-teach 1 ${purpose}`) }, source, 256);
}

const aesKey = (bytes: Bytes | ArrayBuffer) => subtle().importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);

async function encrypt(key: CryptoKey, plain: Bytes, boundTo: string): Promise<string> {
  const iv = random(IV);
  return encoded(joined(iv, new Uint8Array(await subtle().encrypt({ name: "AES-GCM", iv, additionalData: utf8(boundTo) }, key, plain))));
}

async function decrypt(key: CryptoKey, text: string, boundTo: string): Promise<Bytes> {
  const bytes = decoded(text);
  return new Uint8Array(await subtle().decrypt({ name: "AES-GCM", iv: bytes.slice(0, IV), additionalData: utf8(boundTo) }, key, bytes.slice(IV)));
}

/** One device's keys for one table. */
export class Seal {
  private readonly pairKeys = new Map<string, CryptoKey>();
  private readonly unfinished = new Map<string, string[]>();
  private readonly opened = new Set<string>();

  private constructor(
    readonly topic: string,
    private readonly stamp: CryptoKey,
    private readonly own: CryptoKey,
    private readonly channel: Pick<Channel, "secret" | "keys" | "dealer">,
  ) {}

  static async for(channel: Pick<Channel, "secret" | "keys" | "dealer">): Promise<Seal> {
    const fromSecret = (purpose: string) => derive(utf8(channel.secret), channel.secret, purpose);
    const stamp = await subtle().importKey("raw", await fromSecret("stamp"), { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
    const own = await subtle().importKey("pkcs8", decoded(channel.keys.private), CURVE, false, ["deriveBits"]);
    return new Seal(encoded(await fromSecret("topic")).slice(0, 32), stamp, own, channel);
  }

  /** It is nearly always one message. */
  async close({ shared, boxes }: Parcel, isAway: boolean): Promise<string[]> {
    const key = random(KEY), sender = this.channel.keys.public;
    const head = `${sender}.${await encrypt(await aesKey(key), utf8(`${Number(isAway)}${shared}`), sender)}`;
    // Each box vouches for the shared part, so one guest can't change it for another.
    const sealed = Object.entries(boxes).map(async ([device, text]) =>
      labelOf(device) + (await encrypt(await this.pairKey(device), joined(key, utf8(text)), head)));
    const whole = [head, ...(await Promise.all(sealed))].join("."), id = encoded(random(6));
    const count = Math.ceil(whole.length / LONGEST_PART);
    if (count > MOST_PARTS) throw new RangeError("That parcel is too large to send.");
    return Promise.all(Array.from({ length: count }, async (_, part) => {
      const text = `${id}.${part}.${count}.${whole.slice(part * LONGEST_PART, (part + 1) * LONGEST_PART)}`;
      return `${encoded(await subtle().sign("HMAC", this.stamp, utf8(text)))}.${text}`;
    }));
  }

  /** Whether it comes from someone who has the link. Anything else costs one hash at most. */
  async isStamped(message: string): Promise<boolean> {
    const [, stamp, text] = (message.length <= LONGEST_MESSAGE && MESSAGE.exec(message)) || [];
    return Boolean(stamp && text && (await subtle().verify("HMAC", this.stamp, decoded(stamp), utf8(text))));
  }

  /** For a stamped message: the parcel that it completes, if that is for this device and is new. */
  async open(message: string): Promise<Unsealed | undefined> {
    const [sender = "", shared = "", ...boxes] = this.completed(message)?.split(".") ?? [];
    const { keys, dealer } = this.channel, label = labelOf(keys.public);
    const mayWrite = sender !== keys.public && (dealer === keys.public || dealer === sender);
    if (!mayWrite || this.opened.has(shared.slice(0, 16))) return undefined;
    // Two at most, since a guest could choose a key that begins like another's.
    for (const box of boxes.filter((each) => each.startsWith(label)).slice(0, 2)) {
      try {
        const inBox = await decrypt(await this.pairKey(sender), box.slice(label.length), `${sender}.${shared}`);
        const text = new TextDecoder().decode(await decrypt(await aesKey(inBox.slice(0, KEY)), shared, sender));
        this.opened.add(shared.slice(0, 16));
        return { sender, shared: text.slice(1), box: new TextDecoder().decode(inBox.slice(KEY)), isAway: text.startsWith("1") };
      } catch {
        // It is damaged or forged.
      }
    }
    return undefined;
  }

  private completed(message: string): string | undefined {
    const [, , , id = "", part, count, text = ""] = MESSAGE.exec(message) ?? [];
    const parts = this.unfinished.get(id) ?? Array<string>(Number(count)).fill("");
    if (Number(part) >= parts.length) return undefined;
    parts[Number(part)] = text;
    this.unfinished.delete(id);
    if (parts.every(Boolean)) return parts.join("");
    if (this.unfinished.size === MOST_UNFINISHED) this.unfinished.clear();
    this.unfinished.set(id, parts);
    return undefined;
  }

  /** The key that only this device and that one can work out. */
  private async pairKey(device: string): Promise<CryptoKey> {
    const known = this.pairKeys.get(device);
    if (known) return known;
    const theirs = await subtle().importKey("raw", decoded(device), CURVE, true, []);
    const agreed = await subtle().deriveBits({ name: "ECDH", public: theirs }, this.own, 256);
    const key = await aesKey(await derive(agreed, this.channel.secret, "pair"));
    if (this.pairKeys.size < MOST_SENDERS) this.pairKeys.set(device, key);
    return key;
  }
}
