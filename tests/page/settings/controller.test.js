import assert from "node:assert/strict";
import { test } from "node:test";
import { SettingsController } from "../../../web/screens/settings/controller.js";
import { chooseLanguage } from "../../../web/services/i18n/catalogue.js";
import { listenToSettings } from "../../../web/services/storage/settings.js";
import { openContext } from "../context.js";

test("a choice is stored beside what a later release has stored, and the page hears of it", async () => {
  const controller = new SettingsController(await openContext());
  const heard = [];
  listenToSettings((name) => heard.push(name));
  localStorage.setItem("malpan.settings", '{"version":1,"later":true}');
  controller.choose("theme", "dark");
  assert.deepEqual(JSON.parse(localStorage.getItem("malpan.settings")), {
    version: 1,
    later: true,
    theme: "dark",
  });
  assert.deepEqual(heard, ["theme"]);
});

test("turning the sound on plays one, and turning it off does not", async () => {
  const context = await openContext();
  const controller = new SettingsController(context);
  controller.choose("muted", true);
  assert.deepEqual(context.ui.sounds, []);
  controller.choose("muted", false);
  assert.deepEqual(context.ui.sounds, ["move"]);
});

test("the language is the first that is asked for and known, or English", () => {
  assert.equal(chooseLanguage([null, "fr", "KO_kr", "en"]), "ko");
  assert.equal(chooseLanguage(["constructor", "tlh"]), "en");
});
