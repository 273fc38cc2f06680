import { claimNames } from "../../../web/services/library/own-side.js";
import { saveProfile } from "../../../web/services/storage/profile.js";
import { pgnOf } from "../../game-sites.js";
import { openDevice } from "../storage/device.js";

/** A device with Mina's games. Its backlog is emptied after the test, since it would look for ever. */
export async function openMine(t, games, { reviewed = true } = {}) {
  const device = await openDevice();
  device.worker.fetchHumanModel = async () => true;
  await device.import(pgnOf(games));
  claimNames(["Mina"]);
  const ids = (await device.library.list()).map(({ id }) => id);
  for (const id of reviewed ? ids : []) await device.review(id);
  t.after(async () => {
    saveProfile({ reviewing: false });
    await device.library.erase(ids);
  });
  return device;
}
