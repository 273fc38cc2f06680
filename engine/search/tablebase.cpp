#include "search/tablebase.hpp"

#include <algorithm>
#include <utility>

#include "base/int_array.hpp"
#include "board/attacks.hpp"
#include "rules/move_list.hpp"
#include "rules/outcome.hpp"
#include "search/endgame.hpp"

namespace malpan {
namespace {

/// The squares of the men. Mirroring brings their king into a1 to d4, and leaves 16 of its 64.
struct Placement {
  IntArray<int, 3> squares{};
  int count = 0;

  static Placement at(std::size_t index, std::size_t men) {
    const auto bits = static_cast<int>(index);
    return {.squares = {{(bits & 3) | (bits & 12) << 1, bits >> 4 & 63, bits >> 10}},
            .count = static_cast<int>(men)};
  }

  /// What to flip in the number of each square.
  int mirror() const { return ((squares[0] & 4) != 0 ? 7 : 0) | ((squares[0] & 32) != 0 ? 56 : 0); }

  std::size_t index() const {
    const int king = squares[0] ^ mirror();
    const int second = count > 2 ? squares[2] ^ mirror() : 0;
    return static_cast<std::size_t>((king & 3) | king >> 3 << 2 | (squares[1] ^ mirror()) << 4 |
                                    second << 10);
  }

  Bitboard occupied() const {
    return Square(squares[0]) | Square(squares[1]) | Square(squares[count - 1]);
  }
};

Bitboard mirrored(Bitboard squares, int mirror) {
  if (mirror == 0) return squares;
  Bitboard image;
  for (const Square square : squares) image |= Square(square.index() ^ mirror);
  return image;
}

Side strongerSide(const Board& board) {
  return board.of(Side::White).several() ? Side::White : Side::Black;
}

/// Empty unless the ending is one of the four. In these alone, any capture draws.
std::vector<PieceKind> menOf(const Position& position) {
  const Board& board = position.board();
  const Side strong = strongerSide(board);
  const Bitboard pieces = board.of(strong) - board.of(PieceKind::King);
  const Bitboard minors = board.of(PieceKind::Bishop) | board.of(PieceKind::Knight);
  if (position.rules() == RuleSet::KingCapture || !canMopUp(board, strong) ||
      (pieces.several() && (pieces != minors || pieces.count() > 2))) {
    return {};
  }
  std::vector<PieceKind> men{PieceKind::King};
  for (const Square square : pieces) men.push_back(board.kindAt(square));
  if (men[1] > men.back()) std::swap(men[1], men.back());
  return men;
}

}  // namespace

bool Tablebase::covers(const Position& position) { return !menOf(position).empty(); }

bool Tablebase::extendFor(const Position& position) {
  std::vector<PieceKind> men = menOf(position);
  if (men.empty()) return false;
  if (men != men_) begin(std::move(men));
  if (finished_) return false;

  ++longest_;
  finished_ = true;
  std::vector<Bitboard> won = won_;
  for (std::size_t index = 0; index < squares_.size(); ++index) {
    auto& [flights, undecided] = squares_[index];
    const Bitboard lost = undecided - kingStepsFrom(flights - won_[index]);
    if (lost.none()) continue;
    finished_ = false;
    undecided -= lost;
    std::uint8_t* const distances = &distances_[index * kSquareCount];
    for (const Square square : lost) distances[square.index()] = longest_;
    retract(index, lost, won);
  }
  won_ = std::move(won);
  return !finished_;
}

void Tablebase::begin(std::vector<PieceKind> men) {
  *this = {};
  men_ = std::move(men);
  const std::size_t placements = std::size_t{16} << 6 * (men_.size() - 1);
  squares_.resize(placements);
  won_.resize(placements);
  distances_.resize(placements * kSquareCount);
  for (std::size_t index = 0; index < placements; ++index) {
    const Placement placement = Placement::at(index, men_.size());
    const Bitboard occupied = placement.occupied();
    if (occupied.count() < placement.count) continue;
    Bitboard flights = kAllSquares;
    int man = 0;
    for (const PieceKind kind : men_) {
      flights -= pieceAttacks(kind, Square(placement.squares[man++]), occupied);
    }
    const Bitboard stalemates = flights - kingStepsFrom(flights);
    const Bitboard besideKing = kingAttacks(Square(placement.squares[0]));
    squares_[index] = {.flights = flights,
                       .undecided = kAllSquares - occupied - besideKing - stalemates};
  }
}

/// Takes back each move that could have led here. One that passed through the bare king needs no
/// test: it began by attacking that square, which is then no flight.
void Tablebase::retract(std::size_t index, Bitboard lost, std::vector<Bitboard>& won) const {
  const Placement after = Placement::at(index, men_.size());
  const Bitboard occupied = after.occupied();
  int man = 0;
  for (const PieceKind kind : men_) {
    Placement before = after;
    for (const Square from : pieceAttacks(kind, Square(after.squares[man]), occupied) - occupied) {
      before.squares[man] = from.index();
      won[before.index()] |= mirrored(lost - from, before.mirror());
    }
    ++man;
  }
}

bool Tablebase::holds(const Position& position) const {
  return !men_.empty() && menOf(position) == men_;
}

/// The position must have the table's men, or have just lost one.
std::optional<int> Tablebase::pliesToMate(const Position& position) const {
  const Board& board = position.board();
  const Side strong = strongerSide(board);
  if (std::cmp_not_equal(board.of(strong).count(), men_.size())) return std::nullopt;
  if (position.sideToMove() == strong) {
    std::optional<int> fewest;
    for (const Move move : MoveList(position)) {
      const std::optional<int> plies = pliesToMate(position.after(move));
      if (plies && (!fewest || *plies < *fewest)) fewest = *plies + 1;
    }
    return fewest;
  }

  Placement placement;
  Bitboard left = board.of(strong);
  for (const PieceKind kind : men_) {
    const Square square = (left & board.of(kind)).first();
    placement.squares[placement.count++] = square.index();
    left -= square;
  }
  const std::uint8_t* const distances = &distances_[placement.index() * kSquareCount];
  const int distance = distances[board.of(opponentOf(strong)).first().index() ^ placement.mirror()];
  const int plies = 2 * (distance - 1);
  if (distance == 0 || position.halfmoveClock() + plies > kFiftyMovesInPlies) return std::nullopt;
  return plies;
}

std::optional<PvLine> Tablebase::lineOf(const Position& position, Move move) const {
  if (!holds(position)) return std::nullopt;
  Position reached = position.after(move);
  const std::optional<int> plies = pliesToMate(reached);
  if (!plies) return std::nullopt;
  PvLine line{.value = *plies % 2 == 0 ? mateAt(*plies + 1) : matedAt(*plies + 1), .moves = {move}};
  for (int left = *plies - 1; left >= 0; --left) {
    const MoveList moves(reached);
    line.moves.push_back(*std::ranges::find_if(
        moves, [&](Move next) { return pliesToMate(reached.after(next)) == left; }));
    reached = reached.after(line.moves.back());
  }
  return line;
}

/// Best play only gets nearer to mate, so it cannot meet a position that is further from it.
std::size_t Tablebase::longestWithoutRepetition(Position position,
                                                std::span<const Move> moves) const {
  int longest = kFiftyMovesInPlies;
  std::vector<Position> seen{position};
  for (const Move move : moves) {
    position = position.after(move);
    const std::optional<int> plies = holds(position) ? pliesToMate(position) : std::nullopt;
    if (!plies) continue;
    const auto repeats = [&](const Position& earlier) { return earlier.repeats(position); };
    if (std::ranges::any_of(seen, repeats)) longest = std::min(longest, *plies);
    seen.push_back(position);
  }
  return static_cast<std::size_t>(longest);
}

}  // namespace malpan
