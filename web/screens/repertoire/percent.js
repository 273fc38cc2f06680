import { language } from "../../services/i18n/catalogue.js";

/** @param {number} share From 0 to 1. A small one keeps a figure that is not zero. */
export const percentOf = (share) =>
  share.toLocaleString(language(), {
    style: "percent",
    ...(share < 0.095 && { maximumSignificantDigits: share < 0.0095 ? 1 : 2 }),
  });
