/** @import { Words } from "../i18n/catalogue.js" */
import { catalogue } from "../i18n/catalogue.js";

/** @type {Words<typeof import("../../../locales/en/departure.json")>} */
export const t = catalogue("departure");
