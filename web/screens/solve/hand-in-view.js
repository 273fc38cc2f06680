/** @import { SolveController } from "./controller.js" */
/** @import { HandIn } from "./hand-in.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { page } from "../../components/page/page.js";
import { linkWithQr } from "../../components/share/link.js";
import { hasBegun } from "../../services/sets/homework.js";
import { LONGEST_NAME } from "../../services/sets/marks.js";
import { titleOf } from "../../services/sets/words.js";
import { progressOf } from "../../services/storage/homework.js";
import { exerciseList } from "./list-view.js";
import { t } from "./words.js";

/** @param {Element} [heading] The board has gone, and the focus with it. */
const takeFocus = (heading) => queueMicrotask(() => /** @type {HTMLElement} */ (heading)?.focus());

/** @type {(handIn: HandIn, name: string) => unknown} */
function signing(handIn, name) {
  const { link, isNameMissing } = handIn;
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const submit = (event) => {
    event.preventDefault();
    handIn.sign(`${new FormData(event.target).get("name")}`);
  };
  const ready = html`<p>${t("sendIt", { name })}</p>${linkWithQr({ label: t("resultLink"), link: link ?? null })}`;
  return html`<form novalidate @submit=${submit}>
      <label>${t("yourName")}<input
        id="pupil-name"
        name="name"
        value=${name}
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        spellcheck="false"
        aria-invalid=${isNameMissing}
      ></label>
      <button id="get-link" class=${link ? "plain" : "primary"}>${t(link ? "changeName" : "getLink")}</button>
      <p class="fault" role="alert">${isNameMissing ? t("nameMissing") : ""}</p>
    </form>
    ${link === undefined ? html`<p class="muted">${t("whatIsSent")}</p>` : ready}`;
}

/** @type {(controller: SolveController, handIn: HandIn, back: { label: string, address: string }) => unknown} */
export function handInPage(controller, handIn, back) {
  const { homework, mode } = controller;
  const progress = progressOf(homework);
  const isDone = progress.done === progress.total;
  const goOn = html`<button type="button" id="go-on" class="plain" @click=${() => controller.next()}>${t("goOn")}</button>`;
  const changePupil = html`<button type="button" id="someone-else" class="plain" @click=${() => handIn.changePupil()}>
    ${t("someoneElse")}
  </button>`;
  const isShared = mode === "homework" && (hasBegun(homework) || homework.others.length > 0);
  const content = html`<section id="hand-in" class="card">
      <h2 tabindex="-1" ${ref(takeFocus)}>${t(isDone ? "allSolved" : "progress", progress)}</h2>
      ${mode === "preview" ? html`<p>${t("previewEnd")}</p>` : keyed(homework.attempt, signing(handIn, homework.name))}
    </section>
    <section class="card">
      <h2>${titleOf(homework)}</h2>
      ${exerciseList(controller)}
      <div class="chips">${isDone ? nothing : goOn}${isShared ? changePupil : nothing}</div>
    </section>`;
  const tools = html`<a id="way-back" class="plain" href=${back.address}>${back.label}</a>`;
  return page({ name: "solve", title: t("handIn"), tools, content });
}
