/** @import { Ui } from "../../services/context.js" */
import { saveSetting, setting } from "../../services/storage/settings.js";
import { t } from "./words.js";

const LINE_COUNTS = ["1", "2", "3", "4", "5"];

/**
 * @param {Ui} ui
 * @param {() => void} onSaved
 */
export function editEngineSettings(ui, onSaved) {
  const fields = {
    lines: {
      label: t("lineCount"),
      value: `${setting("engineLines")}`,
      choices: Object.fromEntries(LINE_COUNTS.map((count) => [count, count])),
    },
    coach: {
      label: t("coach"),
      value: setting("engineCoach") ? "on" : "off",
      choices: { on: t("coachOn"), off: t("coachOff") },
    },
  };
  ui.fillIn(
    () => ({ title: t("engineSettings"), fields }),
    ({ lines, coach }) => {
      saveSetting("engineLines", Number(lines));
      saveSetting("engineCoach", coach === "on");
      onSaved();
      return undefined;
    },
  );
}
