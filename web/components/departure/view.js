/** @import { DepartureController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { describeDeparture, remedyFor } from "../../services/repertoire/departures.js";
import "./style.css";

/** @param {DepartureController} controller */
export function departureView({ found }) {
  if (!found) return nothing;
  const remedy = remedyFor(found.side, found.departure);
  return html`<p id="departure" class="departure">
    <span>${describeDeparture(found.departure)}</span>
    ${remedy ? html`<a class="chip" href=${remedy.address}>${remedy.label}</a>` : nothing}
  </p>`;
}
