/** @import { Pictured } from "../picture/picture.js" */
/** @import { Panel } from "./panels.js" */
import { html } from "lit-html";
import { describePieces } from "../../services/games/piece-list.js";
import { today } from "../../services/storage/record.js";
import { download } from "../../ui/download.js";
import { redraw } from "../../ui/redraw.js";
import { pngFile, svgFile } from "../picture/files.js";
import { drawPosition, playersLook } from "../picture/picture.js";
import { ART_CREDIT, loadPieceArt } from "../picture/piece-art.js";
import { fault, report } from "./copyable.js";
import { t } from "./words.js";

/**
 * @param {Pictured & { description: string }} position
 * @returns {Panel}
 */
export function picturePanel(position) {
  /** @type {SVGElement | "due" | "loading" | "failed"} */
  let picture = "due";
  const draw = async () => {
    picture = "loading";
    const art = await loadPieceArt().catch(() => null);
    picture = art ? drawPosition(position, art, playersLook()) : "failed";
    redraw();
  };
  const caption = () => ({
    title: t("pictureTitle"),
    description: [
      position.description,
      describePieces(position.pieces),
      t("seenFrom", { side: position.bottom }),
    ].join(" "),
  });
  /** @param {"png" | "svg"} format */
  const save = async (format) => {
    if (typeof picture === "string") return;
    try {
      const file = await (format === "png" ? pngFile : svgFile)(picture, caption());
      download(`malpan-${today()}.${format}`, [file]);
    } catch {
      report(format, "pictureFailed");
    }
  };

  return () => {
    if (picture === "due") draw();
    if (picture === "failed") {
      return {
        content: html`<p class="fault" role="alert">${t("pictureFailed")}</p>`,
        buttons: html`<button type="button" class="plain" @click=${draw}>${t("tryAgain")}</button>`,
      };
    }
    const drawn = typeof picture === "string" ? null : picture;
    return {
      content: html`<div class="share-picture" role="img" aria-label=${caption().description}>${drawn}</div>
        <small>${t("pictureCredit", { authors: ART_CREDIT.authors })}</small>${fault()}`,
      buttons: /** @type {const} */ (["png", "svg"]).map(
        (format) =>
          html`<button type="button" class="plain" ?disabled=${!drawn} @click=${() => save(format)}>
            ${t("downloadAs", { format: format.toUpperCase() })}
          </button>`,
      ),
    };
  };
}
