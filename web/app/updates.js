/** @import { Shell } from "./shell.js" */
import { nothing } from "lit-html";
import { serviceWorkerUrl } from "#packed";
import { currentTrouble } from "../services/storage/failure.js";
import { announce } from "../ui/announcer.js";
import { addBanner } from "../ui/banners.js";
import { noticeBox } from "../ui/notice.js";
import { redraw } from "../ui/redraw.js";
import { t } from "./notice-words.js";

/**
 * Has the site kept for use offline, and offers a new build once the whole of it has arrived and a
 * reload would lose nothing.
 *
 * @param {Shell} shell
 */
export async function keepOffline(shell) {
  const registration = await register();
  if (!registration) return;
  const { serviceWorker } = navigator;
  let controller = serviceWorker.controller;
  /** Whether another tab has taken the update, which leaves this one only to reload. */
  let isOutdated = false;
  /** @type {"accepted" | "declined" | null} */
  let answer = null;
  let isOnShow = false;

  const act = () => {
    answer = "accepted";
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else location.reload();
  };
  const onDismiss = () => {
    answer = "declined";
    redraw();
  };
  addBanner(() => {
    const isReady = isOutdated || Boolean(registration.waiting && controller);
    const wasOnShow = isOnShow;
    isOnShow = isReady && !answer && !shell.isBusy && !currentTrouble();
    if (!isOnShow) return nothing;
    const text = t("updateReady");
    if (!wasOnShow) announce(text, { after: true });
    const options = { id: "update", onDismiss, dismiss: t("notNow") };
    return noticeBox({ text, tone: "plain", offer: { label: t("updateNow"), act } }, options);
  });

  const watchArrival = () => registration.installing?.addEventListener("statechange", redraw);
  registration.addEventListener("updatefound", watchArrival);
  serviceWorker.addEventListener("controllerchange", () => {
    if (answer === "accepted") return location.reload();
    isOutdated ||= controller !== null;
    controller = serviceWorker.controller;
    redraw();
  });
  // An installed app can stay open for weeks, and browsers look for updates only on opening.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  watchArrival();
  controller?.postMessage("started");
}

/** Plain HTTP, private windows and some frames allow no service worker. The page works without. */
async function register() {
  try {
    if (serviceWorkerUrl) return await navigator.serviceWorker.register(serviceWorkerUrl);
  } catch {}
  return undefined;
}
