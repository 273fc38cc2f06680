import { html } from "lit-html";
import { emptyState, page } from "../components/page/page.js";
import { addressOf } from "../services/base/address.js";
import { t } from "./notice-words.js";

export class Controller {
  enter() {}
}

export const title = () => t("unknownAddress");

export function view() {
  const buttons = html`<a class="primary" href=${addressOf("play")}>${t("play")}</a>`;
  const words = { heading: t("notFound"), text: t("notFoundDetail") };
  const content = emptyState({ picture: "pawn", ...words, buttons });
  return page({ name: "not-found", title: title(), content });
}
