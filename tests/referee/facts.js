// The features of docs/dev/coach.md, each as a test of one square.

import { kingAttacks, opposite, pawnAttacks, squareFile, squareRank } from "chessops";
import {
  afterPass,
  attacked,
  attackersOf,
  defendersOf,
  hidden,
  isEnPrise,
  leadOf,
  reachOf,
  worthAt,
} from "./board.js";

const LAST_OPENING_MOVE = 18;

/** A position as one side sees it. */
class View {
  constructor(position, side) {
    Object.assign(this, {
      position,
      board: position.board,
      side,
      king: position.board.kingOf(side),
    });
  }

  get other() {
    return new View(this.position, opposite(this.side));
  }

  all = (...roles) => roles.flatMap((role) => [...this.board.pieces(this.side, role)]);
  has = (square, ...roles) => this.all(...roles).includes(square);
  /** From 1 to 8. */
  rank = (square) => (this.side === "white" ? 1 + squareRank(square) : 8 - squareRank(square));
  pieces = () => this.all("knight", "bishop", "rook", "queen");
  atHome = () => this.all("knight", "bishop").filter((square) => this.rank(square) === 1);
  pawnsNear = (square, ...files) =>
    this.all("pawn").filter((pawn) =>
      files.includes(Math.abs(squareFile(pawn) - squareFile(square))),
    );
  pawnsHit = (square) => this.all("pawn").some((pawn) => pawnAttacks(this.side, pawn).has(square));
  guards = (square) => attackersOf(this.position, square, this.side).length > 0;
  canCastle = () => this.position.castles.castlingRights.intersects(this.board[this.side]);
  canAttack = () => this.all("queen").length > 0 && this.pieces().length > 1;
  room = (from) =>
    [...reachOf(this.position, from).diff(this.board[this.side])].filter(
      (to) => !this.other.pawnsHit(to),
    );
  mobility = () => this.pieces().flatMap(this.room).length;
  hasPair = () =>
    new Set(this.all("bishop").map((square) => (squareFile(square) + squareRank(square)) % 2))
      .size > 1;
  isIsolated = (pawn) => this.pawnsNear(pawn, 1).length === 0;
  isPassed = (pawn) =>
    this.has(pawn, "pawn") &&
    [...this.other.pawnsNear(pawn, 0, 1), ...this.pawnsNear(pawn, 0)].every(
      (each) => this.rank(each) <= this.rank(pawn),
    );
  isOpening = () => this.position.fullmoves <= LAST_OPENING_MOVE;
  isPawnEnding = () => this.pieces().length + this.other.pieces().length === 0;

  isEnding() {
    const { knight, bishop, rook, queen } = this.board;
    return knight.size() + bishop.size() + 2 * rook.size() + 4 * queen.size() <= 8;
  }
}

const isOnFiles = (square, files) => files.includes("abcdefgh"[squareFile(square)]);
const isCentral = (square) => isOnFiles(square, "de") && [3, 4].includes(squareRank(square));
const stepsFromCentre = (square) =>
  Math.abs(squareFile(square) - 3.5) + Math.abs(squareRank(square) - 3.5);
const isKing = (us, square) => us.board.king.has(square);

const FEATURES = {
  "exposed-king": (us, square) =>
    us.other.canAttack() &&
    !us.canCastle() &&
    kingAttacks(us.king).has(square) &&
    us.rank(square) === us.rank(us.king) + 1 &&
    us.pawnsNear(square, 0).every((pawn) => Math.abs(us.rank(pawn) - us.rank(square)) > 1),
  "lost-castling": (us, square) =>
    square === us.king &&
    isOnFiles(square, "def") &&
    us.other.canAttack() &&
    !us.canCastle() &&
    us.all("rook").some((rook) => us.rank(rook) === 1 && isOnFiles(rook, "ah")),
  "uncastled-king": (us, square) =>
    square === us.king && isOnFiles(square, "def") && us.other.canAttack() && us.canCastle(),
  "king-attack"(us, square) {
    const zone = kingAttacks(us.other.king).with(us.other.king);
    const attackers = us.pieces().filter((from) => reachOf(us.position, from).intersects(zone));
    return (
      attackers.includes(square) &&
      attackers.length >= (attackers.some((from) => us.has(from, "queen")) ? 2 : 3)
    );
  },
  "mate-threat"(us, to) {
    if (us.position.turn === us.side || us.position.isCheck()) return false;
    const passed = afterPass(us.position);
    return [...passed.allDests()].some(
      ([from, targets]) =>
        targets.has(to) &&
        (us.has(from, "pawn") && us.rank(to) === 8 ? ["queen", "knight"] : [undefined]).some(
          (promotion) => {
            const next = passed.clone();
            next.play({ from, to, promotion });
            return next.isCheckmate();
          },
        ),
    );
  },
  "development-lead": (us, square) =>
    us.isOpening() &&
    us.other.atHome().includes(square) &&
    us.other.atHome().length > us.atHome().length,
  "undeveloped-piece": (us, square) => us.isOpening() && us.atHome().includes(square),
  "attacked-piece": (us, square) =>
    us.position.turn === us.side && us.pieces().includes(square) && isEnPrise(us.position, square),
  "pinned-piece": ({ position, other, pieces }, square) =>
    pieces().includes(square) &&
    other
      .pieces()
      .some(
        (from) =>
          !attacked(position, square).includes(from) &&
          hidden(position, from, square).some(
            (back) => worthAt(position, back) > Math.max(5, worthAt(position, from)),
          ),
      ),
  "passed-pawn": (us, square) => us.isPassed(square),
  "advanced-pawn": (us, square) => us.isPassed(square) && us.rank(square) >= 6,
  "doubled-pawns": (us, square) =>
    us.has(square, "pawn") &&
    us.pawnsNear(square, 0).some((pawn) => us.rank(pawn) < us.rank(square)),
  "isolated-pawn": (us, square) =>
    us.has(square, "pawn") && us.isIsolated(square) && !us.isPassed(square),
  "backward-pawn": (us, square) =>
    us.has(square, "pawn") &&
    !us.isIsolated(square) &&
    us.other.pawnsNear(square, 0).length === 0 &&
    us.pawnsNear(square, 1).every((pawn) => us.rank(pawn) > us.rank(square)) &&
    us.other.pawnsHit(square + (us.side === "white" ? 8 : -8)),
  "weak-pawn": (us, square) =>
    us.has(square, "pawn") &&
    !us.pawnsHit(square) &&
    attackersOf(us.position, square, us.other.side).filter((from) => !us.board.pawn.has(from))
      .length > defendersOf(us.position, square).length,
  "pawn-centre": (us, square) =>
    !us.isEnding() &&
    us.has(square, "pawn") &&
    isCentral(square) &&
    us.all("pawn").filter(isCentral).length > us.other.all("pawn").filter(isCentral).length,
  space: (us, square) =>
    !us.isEnding() &&
    us.has(square, "pawn") &&
    isOnFiles(square, "cdef") &&
    us.rank(square) >= 5 &&
    us.guards(square) &&
    !us.other.pawnsHit(square),
  "pawn-break": (us, square) => us.has(square, "pawn") && us.other.pawnsHit(square),
  "centralised-knight": (us, square) =>
    us.has(square, "knight") &&
    isOnFiles(square, "cdef") &&
    us.rank(square) >= 5 &&
    us.guards(square),
  outpost: (us, square) =>
    us.has(square, "knight") &&
    !isOnFiles(square, "ah") &&
    us.rank(square) >= 5 &&
    us.pawnsHit(square) &&
    us.other.pawnsNear(square, 1).every((pawn) => us.rank(pawn) <= us.rank(square)),
  "open-file": (us, square) =>
    us.has(square, "rook") &&
    us.board.pawn.size() >= 8 &&
    [...us.board.pawn, ...us.other.all("rook", "queen")].every(
      (each) => squareFile(each) !== squareFile(square),
    ),
  "seventh-rank": (us, square) =>
    us.has(square, "rook") &&
    us.rank(square) === 7 &&
    (us.rank(us.other.king) === 8 || us.other.all("pawn").some((pawn) => us.rank(pawn) === 7)),
  "bishop-pair": (us, square) => us.has(square, "bishop") && us.hasPair() && !us.other.hasPair(),
  "shut-in-piece": (us, square) =>
    us.has(square, "rook")
      ? !us.canCastle() &&
        isOnFiles(square, "ah") &&
        us.room(square).length <= 2 &&
        us.rank(us.king) === 1 &&
        reachOf(us.position, square).has(us.king)
      : us.has(square, "knight", "bishop") && us.room(square).length <= 1,
  "passive-piece": (us, square) =>
    us.pieces().includes(square) &&
    us.rank(square) <= 2 &&
    us.room(square).filter((to) => us.rank(to) > 4).length <= 1,
  "knight-on-rim": (us, square) => us.has(square, "knight") && isOnFiles(square, "ah"),
  activity: (us, square) =>
    us.pieces().includes(square) &&
    us.mobility() - us.other.mobility() >= Math.max(5, us.other.mobility() / 3),
  "active-king": (us, square) =>
    square === us.king &&
    us.isEnding() &&
    us.board.queen.isEmpty() &&
    stepsFromCentre(square) < stepsFromCentre(us.other.king),
  opposition(us, square) {
    const gaps = [squareFile, squareRank].map((of) => Math.abs(of(us.king) - of(us.other.king)));
    return (
      isKing(us, square) &&
      us.isPawnEnding() &&
      us.position.turn !== us.side &&
      gaps.sort().join() === "0,2"
    );
  },
  "pawn-ending": (us, square) => isKing(us, square) && us.isPawnEnding(),
  "queen-trade": (us, square) => isKing(us, square) && us.board.queen.isEmpty(),
  // Which such endings are drawn is theory, which only a tablebase could referee: null leaves it open.
  "drawish-ending"(us, square) {
    const { all } = us.other;
    const hasWinningMeans = all("pawn").length > 0 && all("knight", "rook", "queen").length > 0;
    return isKing(us, square) && leadOf(us.position, us.side) < 0 && !hasWinningMeans
      ? null
      : false;
  },
};

export const FEATURE_NAMES = Object.keys(FEATURES);

/** Null if the referee cannot tell. */
export function holdsIn(position, fact, side, squares) {
  const feature = fact.replace(/^no-/, "");
  const answers = squares.map((square) => FEATURES[feature](new View(position, side), square));
  return answers.includes(null) ? null : answers.every((answer) => answer === (feature === fact));
}
