// The buttons of a game. Those that change it send the command that could have been typed.

/** @import { Action } from "../../components/actions/actions.js" */
/** @import { Opponent } from "../../services/games/opponent.js" */
/** @import { PlayController } from "./controller.js" */
import { html } from "lit-html";
import { action, actionBar, flipButton, menuButton } from "../../components/actions/actions.js";
import { positionActions } from "../../components/actions/position-actions.js";
import { browseBar } from "../../components/moves/browse-bar.js";
import { characterName } from "../../services/games/opponent.js";
import { withWords } from "../../services/i18n/catalogue.js";
import { setting } from "../../services/storage/settings.js";
import { isCompact } from "../../ui/media.js";
import { warnOfMissingFile } from "../../ui/notice.js";
import { isCoached } from "./coach.js";
import { openCommandBox } from "./command-view.js";
import { t } from "./words.js";

/** How many buttons stand beside More. */
const ROOM = { compact: 4, roomy: 6 };

/**
 * @param {PlayController} play
 * @param {(sharing: typeof import("../../components/share/share.js")) => unknown} use Unless the
 *   player has left meanwhile.
 */
const withSharing = ({ game }, use) =>
  withWords(import("../../components/share/share.js")).then(
    (sharing) => game.isOnShow && use(sharing),
    warnOfMissingFile,
  );

/** @param {PlayController} play What More has at any time. */
export const generalActions = (play) => [
  action("sound", t("sound"), "sound", () => play.toggleSound(), { pressed: !setting("muted") }),
  isCompact() && action("type-moves", t("typeMoves"), "prompt", () => openCommandBox(play)),
];

/** @param {Opponent} opponent */
const tryLabel = ({ level, character = "" }) =>
  level ? t("nextLevel", { level }) : t("playAgainst", { name: characterName(character) });

/** @param {PlayController} play What is done next, after a game. */
export function nextSteps(play) {
  const { plies, computer, outcome, friend } = play.game.snapshot;
  const tone = friend ? undefined : "primary";
  const next = play.nextOpponent;
  const steps = [
    outcome &&
      plies > 0 &&
      action("review-game", t("review"), "review", () => play.review(), { tone }),
    outcome &&
      computer &&
      action("rematch", t("rematch"), "again", () => play.playAgain("rematch")),
    next && action("next-opponent", tryLabel(next), "next", () => play.playAgain("next")),
  ];
  return /** @type {Action[]} */ (steps.filter(Boolean));
}

/**
 * Each with its rank: the lower that is, the greater its claim to a place on the bar.
 *
 * @param {PlayController} play
 * @returns {[number, Action][]}
 */
function rankedActions(play) {
  const { game } = play;
  const { rules, outcome, claims, clock, computer, friend, canUndo } = game.snapshot;
  const send = (/** @type {string} */ command) => () => game.input.send(command);
  const playing = !outcome;
  const scored = rules === "king-capture";
  const claimable = claims.length > 0;
  const sendLink = () => {
    game.session.flush();
    const [link, saved] = [game.session.link ?? "", game.session.game.save()];
    return withSharing(play, ({ sendToFriend }) => sendToFriend(link, saved));
  };
  const toSend = outcome || game.snapshot.friendToMove ? "primary" : undefined;
  const pause = clock?.paused
    ? action("pause", t("resume"), "play", send("resume"), { tone: "primary" })
    : action("pause", t("pause"), "pause", send("pause"));
  const draw = claimable
    ? action("draw", t("claimDraw"), "draw", () => play.confirm("draw"), { tone: "offered" })
    : action("draw", t("draw"), "draw", () => play.confirm("draw"));
  const hint = action("hint", t("hint"), "hint", send("hint"), {
    disabled: !game.canHint,
  });
  const coach = action("coach-toggle", t("coach"), "coach", () => play.toggleCoach(), {
    pressed: isCoached(game.snapshot),
  });
  /** @type {[unknown, number, Action][]} Whether it applies, its rank, and the action. */
  const table = [
    [friend, 0, action("send-link", t("sendLink"), "link", sendLink, { tone: toSend })],
    [
      true,
      playing ? 3 : 5,
      action("undo", t("undoMove"), "undo", send("undo"), { disabled: !canUndo, repeats: true }),
    ],
    [playing && computer, 4, hint],
    [playing && computer, 8, coach],
    [playing && clock, 2, pause],
    [scored, playing ? 1 : 6, action("status", t("status"), "status", send("status"))],
    [scored && playing && !friend, 1, action("end", t("end"), "end", () => play.confirm("end"))],
    [playing && (!friend || claimable), claimable ? 0 : 7, draw],
    [
      playing,
      scored ? 7 : 5,
      action("resign", t("resign"), "resign", () => play.confirm("resign")),
    ],
    [true, playing ? 6 : 1, action("new", t("newGame"), "new", () => play.chooseNewGame())],
  ];
  return table.flatMap(([applies, rank, each]) => (applies ? [[rank, each]] : []));
}

/** @param {PlayController} play */
function ofPosition(play) {
  const { game, context } = play;
  const { rated, outcome } = game.snapshot;
  const { rules, fen } = game.lookback.past ?? game.snapshot;
  const isLocked = rated && !outcome;
  const share = () =>
    withSharing(play, async ({ share }) => {
      const shared = await play.shared();
      share(context, { ...shared, isLocked });
      shared.tree.dispose();
    });
  const canMove = !outcome || game.lookback.past !== null;
  return positionActions(
    context,
    { rules, fen, bottom: game.bottom, canMove, isLocked },
    {
      flip: { act: () => game.flip() },
      analyse: { act: () => play.analyse() },
      share: { act: share, disabled: false },
    },
  );
}

/** @param {PlayController} play */
export function controls(play) {
  const { game } = play;
  const { lookback, snapshot } = game;
  const compact = isCompact();
  /** @type {[number, Action][]} */
  const steps = compact ? nextSteps(play).map((step) => [0, step]) : [];
  const ranked = [...steps, ...rankedActions(play)];
  const first = [...ranked].sort(([a], [b]) => a - b).slice(0, ROOM[compact ? "compact" : "roomy"]);
  const isBrowsing = compact && lookback.past !== null;
  /** @param {boolean} onBar */
  const placed = (onBar) =>
    ranked
      .filter((each) => (!isBrowsing && first.includes(each)) === onBar)
      .map(([, each]) => each);

  const position = ofPosition(play);
  const isForTwo = !snapshot.outcome && !snapshot.computer && !snapshot.friend;
  const back = action("look-back", t("previous"), "previous", () => game.browse("previous"));
  const more = [
    ...placed(false),
    compact && !isBrowsing && lookback.ply > 0 && back,
    isForTwo && action("turn", t("turning"), "again", () => play.chooseTurning()),
    ...generalActions(play),
  ];

  /** @param {unknown} buttons */
  const browsing = (buttons) =>
    browseBar(
      { atStart: lookback.ply === 0, atEnd: !lookback.past, onBrowse: (step) => game.browse(step) },
      buttons,
    );
  // A phone has room for one row, which goes through the moves while an earlier one is on show.
  if (isBrowsing)
    return html`<div class="actions">${browsing(null)}${menuButton(more, { position })}</div>`;
  const bar = actionBar(placed(true), more, position);
  return compact ? bar : [browsing(flipButton(position)), bar];
}
