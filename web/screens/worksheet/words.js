/** @import { Words } from "../../services/i18n/catalogue.js" */
import { catalogue } from "../../services/i18n/catalogue.js";

/** @type {Words<typeof import("../../../locales/en/worksheet.json")>} */
export const t = catalogue("worksheet");
