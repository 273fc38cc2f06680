/** @import { Chapter } from "../../services/studies/chapters.js" */
/** @import { Chapters } from "./chapters.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { action, menuButton } from "../../components/actions/actions.js";
import { openDialog } from "../../ui/dialog.js";
import { fieldValue } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "./words.js";

export const BOOK = "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13";
const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
const ARROWS = /** @type {const} */ ({ up: "M6 15l6-6 6 6", down: "M6 9l6 6 6-6" });

/**
 * It stays enabled at either end, so that it keeps the focus.
 *
 * @param {Chapters} chapters
 * @param {number} place
 * @param {"up" | "down"} way
 */
function moveButton(chapters, place, way) {
  const [chapter, by] = [chapters.list[place], way === "up" ? -1 : 1];
  const label = t("moveChapter", { way, name: chapter.name });
  /** @param {Event & { currentTarget: HTMLElement }} event */
  const move = async ({ currentTarget: button }) => {
    await chapters.move(chapter, by);
    // A row loses the focus as it is moved.
    requestAnimationFrame(() => button.focus());
  };
  return html`<button
    type="button"
    class="action"
    title=${label}
    aria-label=${label}
    aria-disabled=${!chapters.list[place + by]}
    data-repeats
    @click=${move}
  >${icon(ARROWS[way])}</button>`;
}

/**
 * @param {Chapters} chapters
 * @param {() => void} close
 */
function listView(chapters, close) {
  /** @type {(chapter: Chapter, place: number) => unknown} */
  const row = (chapter, place) => {
    const isOnShow = place === chapters.place;
    const open = () => {
      close();
      chapters.open(chapter);
    };
    const remove = () => {
      // Its notice, with the way back, would lie behind the dialog.
      close();
      chapters.remove(chapter);
    };
    const more = [
      action("rename-chapter", t("renameChapter"), PENCIL, () => chapters.rename(chapter)),
      !isOnShow && action("delete-chapter", t("delete"), "remove", remove),
    ];
    return html`<li>
      <button type="button" class="chapter" aria-current=${isOnShow || nothing} ?autofocus=${isOnShow} @click=${open}>
        <small>${place + 1}</small> <span>${chapter.name}</span>
      </button>
      ${moveButton(chapters, place, "up")}${moveButton(chapters, place, "down")}
      ${menuButton(more, { label: t("moreForChapter", { name: chapter.name }), bare: true })}
    </li>`;
  };
  return html`<ol class="chapters">${repeat(chapters.list, ({ id }) => id, row)}</ol>`;
}

/** @param {Chapters} chapters For a game that is in several. */
function studyChoice(chapters) {
  const { studies, study } = chapters;
  if (studies.length < 2) return nothing;
  const options = studies.map(
    (name) => html`<option value=${name} .selected=${name === study}>${name}</option>`,
  );
  const choose = (/** @type {Event} */ event) => chapters.read(fieldValue(event));
  return html`<label>${t("studyName")}<select @change=${choose}>${options}</select></label>`;
}

/** @param {Chapters} chapters */
export async function showChapters(chapters) {
  await chapters.read();
  if (chapters.place < 0) return chapters.begin();
  openDialog((close) => {
    /** @type {(label: string, tone: string, act: () => unknown) => unknown} */
    const button = (label, tone, act) => {
      const press = () => {
        close();
        act();
      };
      return html`<button type="button" class=${tone} @click=${press}>${label}</button>`;
    };
    if (chapters.place < 0) return null;
    return {
      title: chapters.study,
      content: html`${studyChoice(chapters)}${listView(chapters, close)}`,
      buttons: [
        button(t("addChapter"), "primary", () => chapters.add()),
        button(t("exportStudy"), "plain", () => chapters.export()),
        button(t("newStudy"), "plain", () => chapters.begin()),
      ],
    };
  });
}

/** @param {Chapters} chapters Which of them is on show. */
export function chapterChip(chapters) {
  const { place, list } = chapters;
  if (place < 0) return nothing;
  const label = t("chapterOf", { number: place + 1, count: list.length, name: list[place].name });
  return html`<button
    type="button"
    id="chapter"
    class="chip"
    aria-haspopup="dialog"
    title=${label}
    aria-label=${label}
    @click=${() => showChapters(chapters)}
  >${icon(BOOK)}${place + 1}/${list.length}</button>`;
}
