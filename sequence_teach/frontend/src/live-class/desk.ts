// Carries the teacher's orders to their own server, and its news of the class back to Python.

import type { Connection } from "../connection";
import { rest } from "../dom";
import type { ClassServer } from "../host";
import type { Bookmark, News, Orders, Whereabouts } from "../messages";
import { teachesAt } from "../tab.js";
import { withPatience } from "./patience";
import { vigil } from "./vigil";

const isPlaying = (orders: Orders) => Boolean(orders.notice.round) && !orders.ended;

export function deskRelay(page: HTMLElement, line: Pick<Connection, "send" | "answered">, server: ClassServer) {
  let shownErrand = "", failures = 0, latestStamp = 0, hasSaidWhere = false;
  let trip: AbortController | undefined;

  const desk = () => page.querySelector<HTMLElement>("[data-desk]");

  function showTrouble(): void {
    page.querySelector("[data-desk-trouble]")?.toggleAttribute("hidden", failures < 2);
    page.querySelector("[data-desk-resting]")?.toggleAttribute("hidden", !vigil.isResting);
  }

  const fetchNews = (orders: Orders, bookmark: Bookmark, signal: AbortSignal) =>
    server.post("sequence-teach/class", JSON.stringify({ orders, bookmark }), withPatience(signal))
      .then(async (reply) => (reply.status === 204 ? "over" : reply.ok ? ((await reply.json()) as News) : "failed"))
      .catch(() => "failed" as const);

  async function relay(orders: Orders, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      showTrouble();
      await vigil.awake();
      showTrouble();
      // The bookmark is Python's, so news that never reached it is fetched again.
      const bookmark: Bookmark = JSON.parse(desk()?.dataset.bookmark ?? "{}");
      const news = await fetchNews(orders, bookmark, signal);
      if (signal.aborted) return;
      const isDone = news === "over" && orders.ended;
      failures = isDone || typeof news === "object" ? 0 : failures + 1;
      showTrouble();
      if (isDone) return;
      const isIdle = typeof news === "object" && !passOn(news, orders, bookmark);
      if (isIdle && isPlaying(orders)) continue;
      const redrawn = line.answered()?.then(() => rest(30)); // with the new bookmark
      await Promise.all([redrawn, rest(failures ? 2000 : 250)]);
    }
  }

  /** Says whether there was anything for Python. */
  function passOn(news: News, orders: Orders, bookmark: Bookmark): boolean {
    if (news.seats.some((seat) => seat.presence === "here")) vigil.stir();
    const isNews = news.bookmark.change !== bookmark.change || news.bookmark.room !== bookmark.room;
    if (isNews) line.send({ kind: "heard", news });
    // Another window, such as the projector's, has given later orders.
    if (news.stamp > Math.max(orders.stamp, latestStamp)) line.send({ kind: "wake" });
    latestStamp = news.stamp;
    return isNews;
  }

  return {
    show(isLive: boolean): void {
      const orders = desk()?.dataset.orders;
      if (orders === undefined || !isLive) return;
      showTrouble();
      if (!hasSaidWhere) line.send({ kind: "heard", news: { home: server.home, folder: server.folder } satisfies Whereabouts });
      hasSaidWhere = true;
      const given: Orders | undefined = orders ? JSON.parse(orders) : undefined;
      // During games each answer from Python starts the next request. A hidden tab's timers are too slow for that.
      const errand = given && isPlaying(given) ? `${orders} ${desk()?.dataset.bookmark}` : orders;
      if (errand === shownErrand) return;
      shownErrand = errand;
      trip?.abort();
      trip = new AbortController();
      vigil.setDuty(page, Boolean(given && !given.ended));
      if (!given) return;
      teachesAt(given.secret);
      void relay(given, trip.signal);
    },
    stop(): void {
      trip?.abort();
      vigil.setDuty(page, false);
    },
  };
}
