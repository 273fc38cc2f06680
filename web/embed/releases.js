// A browser may keep malpan-board.js long after the site has moved on, and the files that it names
// are then gone. So a download that fails is first taken as a sign of a newer release.

/** @import { Embed } from "./embed.js" */
import { release, scriptUrl } from "#packed-board";

/** @type {Promise<typeof Embed | null> | null} */
let asking = null;

async function ask() {
  const url = new URL(scriptUrl);
  // In a bundle, the script is the host's own, and must not be run again.
  if (!url.pathname.endsWith("/malpan-board.js")) return null;
  // This renews what the browser has kept, for the next page.
  const text = await (await fetch(url, { cache: "reload" })).text();
  if (text.includes(release)) return null;
  url.searchParams.set("after", `${release}-${Date.now()}`);
  return (await import(/* webpackIgnore: true */ /* @vite-ignore */ url.href)).Embed;
}

/** The `Embed` of the release that is now where this script came from, if that is another. */
export async function newerEmbed() {
  asking ??= ask().catch(() => null);
  const newer = await asking;
  if (!newer) asking = null;
  return newer;
}
