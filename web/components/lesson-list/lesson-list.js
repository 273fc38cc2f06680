/** @import { Lesson } from "../../services/lessons/lessons.js" */
import { html, nothing } from "lit-html";
import { addressOf } from "../../services/base/address.js";
import { LESSONS } from "../../services/lessons/lessons.js";
import { t } from "../../services/lessons/words.js";
import { icon } from "../../ui/icons.js";
import "./style.css";

/**
 * Every lesson, as a link.
 *
 * @param {Lesson[]} done
 * @param {Lesson} [current]
 */
export function lessonList(done, current) {
  /** @param {Lesson} lesson */
  const item = (lesson) => {
    const [title, isDone] = [t(`${lesson.name}Lesson`), done.includes(lesson)];
    return html`<li><a
      href=${addressOf("learn", { id: lesson.name })}
      aria-label=${isDone ? t("doneLesson", { lesson: title }) : nothing}
      aria-current=${lesson === current ? "step" : nothing}
    ><span class="picture"><span class="piece-picture ${lesson.picture}"></span>${isDone ? icon("tick") : nothing}</span>${title}</a></li>`;
  };
  return html`<ol class="lesson-list" aria-label=${t("lessons")}>${LESSONS.map(item)}</ol>`;
}
