import { serviceWorkerUrl } from "#packed";
import { t } from "../i18n/i18n.js";
import { announce } from "../shell/announcer.js";
import { byId, listenToClicks } from "../shell/dom.js";

const BETWEEN_GAMES = ["choosing", "over"];

/**
 * Has the site kept for use offline, and offers a new build once the whole of it has arrived.
 *
 * @param {() => boolean} isBusy Whether a reload would lose something.
 */
export async function keepOffline(isBusy) {
  const registration = await register();
  if (!registration) return;
  const { serviceWorker } = navigator;
  const [table, offer] = [byId("table"), byId("update")];
  let controller = serviceWorker.controller;
  /** Whether another tab has taken the update, which leaves this one only to reload. */
  let isOutdated = false;
  /** @type {"accepted" | "declined" | null} */
  let answer = null;

  const show = () => {
    const isReady = isOutdated || Boolean(registration.waiting && controller);
    const isDue =
      isReady && !answer && BETWEEN_GAMES.includes(table.dataset.view ?? "") && !isBusy();
    if (isDue && offer.hidden) announce(t("updateReady"), { after: true });
    offer.hidden = !isDue;
  };
  const watchArrival = () => registration.installing?.addEventListener("statechange", show);
  registration.addEventListener("updatefound", watchArrival);
  new MutationObserver(show).observe(table, { attributeFilter: ["data-view"] });
  serviceWorker.addEventListener("controllerchange", () => {
    if (answer === "accepted") return location.reload();
    isOutdated ||= controller !== null;
    controller = serviceWorker.controller;
    show();
  });
  // An installed app can stay open for weeks, and browsers look for updates only on opening.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  listenToClicks({
    "update-now"() {
      answer = "accepted";
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    },
    "update-later"() {
      answer = "declined";
      show();
    },
  });
  watchArrival();
  show();
  controller?.postMessage("started");
}

/** Plain HTTP, private windows and some frames allow no service worker. The page works without. */
async function register() {
  try {
    if (serviceWorkerUrl) return await navigator.serviceWorker.register(serviceWorkerUrl);
  } catch {}
  return undefined;
}
