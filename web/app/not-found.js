import { html } from "lit-html";
import { emptyState, page } from "../components/page/page.js";
import { t } from "../services/i18n/catalogue.js";

export class Controller {
  enter() {}
}

export const title = () => t("unknownAddress");

export function view() {
  const buttons = html`<a class="primary" href="#/play">${t("play")}</a>`;
  const words = { heading: t("notFound"), text: t("notFoundDetail") };
  const content = emptyState({ picture: "pawn", ...words, buttons });
  return page({ name: "not-found", title: title(), content });
}
