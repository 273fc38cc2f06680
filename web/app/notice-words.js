// What the page may say at any time, but never before the first move.

/** @import { Words } from "../services/i18n/catalogue.js" */
import { catalogue } from "../services/i18n/catalogue.js";

/** @type {Words<typeof import("../../locales/en/notices.json")>} */
export const t = catalogue("notices");
