// The service worker keeps the files of each language that has been used on this device, and of no other.

export type LanguageFiles = Record<string, { url: string; integrity: string }[]>;

export class KeptLanguages {
  constructor(private readonly files: LanguageFiles, private readonly scope: string) {}

  private get cache(): Promise<Cache> {
    return caches.open(`sequence-teach languages ${this.scope}`);
  }

  /** All of its files or none. */
  async keep(language: string): Promise<void> {
    const cache = await this.cache, kept = await this.addresses();
    const missing = (this.files[language] ?? []).filter(({ url }) => !kept.includes(this.scope + url));
    await cache.addAll(missing.map(({ url, integrity }) => new Request(this.scope + url, { integrity })));
  }

  /** A new version is whole only once it has every language that the last one had. */
  async keepThoseInUse(): Promise<void> {
    const kept = await this.addresses();
    for (const language of Object.keys(this.files)) {
      if (kept.some((address) => address.startsWith(`${this.scope}files/${language}.`))) await this.keep(language);
    }
  }

  async dropOlderVersions(): Promise<void> {
    for (const address of await this.addresses()) if (!this.has(address)) await (await this.cache).delete(address);
  }

  has(address: string): boolean {
    return Object.values(this.files).some((files) => files.some(({ url }) => this.scope + url === address));
  }

  async answer(request: Request): Promise<Response> {
    return (await (await this.cache).match(request.url, { ignoreVary: true })) ?? fetch(request);
  }

  private async addresses(): Promise<string[]> {
    return (await (await this.cache).keys()).map(({ url }) => url);
  }
}
