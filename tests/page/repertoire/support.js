import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { startInParts } from "../../../web/api/in-parts.js";
import { RepertoireController } from "../../../web/screens/repertoire/controller.js";
import { digest } from "../../../web/services/base/digest.js";
import { CoachLoader } from "../../../web/services/engine/coach.js";
import { Downloads, fetchMessages } from "../../../web/services/engine/downloads.js";
import { openRepertoires } from "../../../web/services/repertoire/repertoires.js";
import { FOR_WHITE } from "../../repertoires.js";
import { until } from "../library/support.js";
import { openDevice, settle } from "../storage/device.js";

/** Only the page's own wasms have repertoires. */
async function loadPageCoach() {
  const built = (name) => `build/wasm/page-${name}.wasm`;
  const fileOf = (name) => ({
    url: pathToFileURL(built(name)).href,
    digest: digest(readFileSync(built(name)).join()),
  });
  const first = readFileSync(built("first"));
  const files = { search: fileOf("search"), coach: fileOf("coach") };
  const downloads = new Downloads(first, files, "en", await fetchMessages("en", false));
  return new CoachLoader(await startInParts(first), downloads);
}

const coach = await loadPageCoach();

/** A tab with the repertoire on show, after importing `pgn` for White. */
export async function openRepertoire(pgn = FOR_WHITE, storage = undefined) {
  const device = Object.assign(await openDevice(storage), { coach });
  const screen = new RepertoireController(device);
  const visit = async (query = "") => {
    await device.visit(screen, `#/repertoire${query}`);
    await until(() => screen.isReady && screen.gaps);
  };
  const saved = async () => (await openRepertoires(device)).whenSaved().then(settle);
  const take = (text, name = "") => screen.transfer.importPgn([new File([text], name)]).then(saved);
  await visit("?side=white&moves=");
  if (pgn) await take(pgn);
  return {
    device,
    screen,
    visit,
    saved,
    take,
    ui: device.ui,
    play(moves) {
      screen.goTo([]);
      for (const move of moves.split(" ")) screen.play(move);
    },
    /** Has the worker do all that it is given. */
    finishWork() {
      while (device.worker.job) device.worker.finish();
    },
    async exported() {
      screen.transfer.exportPgn();
      return device.ui.downloads.at(-1).file.text();
    },
    async movetext() {
      return (await this.exported())
        .replace(/^(\[.*\n)+\n/, "")
        .replaceAll("\n", " ")
        .trim();
    },
  };
}
