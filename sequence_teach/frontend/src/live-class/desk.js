// Carries the teacher's orders to their own server, and its news of the class back to Python.

import { rest } from "../dom";
import { LONGEST_ANSWER } from "./courier";

export function deskRelay(page, line, server) {
  const { home, folder } = server;
  let orders = "", trip, room = "", since = 0, failures = 0, latestStamp = 0, saidWhere;

  const showTrouble = () => page.querySelector("[data-desk-trouble]")?.toggleAttribute("hidden", failures < 2);

  async function relay(given, signal) {
    while (!signal.aborted) {
      const body = JSON.stringify({ orders: given, room, since });
      const news = await server.post("sequence-teach/class", body, AbortSignal.any([signal, AbortSignal.timeout(LONGEST_ANSWER)]))
        .then((reply) => (reply.ok ? reply.json() : undefined))
        .catch(() => {});
      if (signal.aborted) return;
      failures = news && (given.ended || !news.over) ? 0 : failures + 1;
      showTrouble();
      if (news?.over && given.ended) return;
      if (news?.pupils) ({ room, since } = news);
      // Python hears only of changes, so that an idle class doesn't keep Binder's server alive.
      if (news?.pupils?.length) line.send("heard", { lesson: given.lesson, pupils: news.pupils });
      // Another window, such as the projector's, has given later orders.
      if (news?.stamp > Math.max(given.stamp, latestStamp)) line.send("wake");
      latestStamp = news?.stamp ?? latestStamp;
      await Promise.all([line.answered(), rest(failures ? 2000 : 250)]);
    }
  }

  return {
    show(isLive) {
      const desk = page.querySelector("[data-desk]");
      if (!desk || !isLive) return;
      showTrouble();
      if (!saidWhere) line.send("heard", (saidWhere = { home, folder }));
      if (desk.dataset.orders === orders) return;
      orders = desk.dataset.orders;
      trip?.abort();
      trip = new AbortController();
      if (orders) relay(JSON.parse(orders), trip.signal);
    },
    stop: () => trip?.abort(),
  };
}
