/** @import { Words } from "../i18n/catalogue.js" */
import { catalogue } from "../i18n/catalogue.js";

/** @type {Words<typeof import("../../../locales/en/explorer.json")>} */
export const t = catalogue("explorer");
