#include "tools/training/starts.hpp"

#include <algorithm>

#include "base/int_array.hpp"
#include "rules/move_list.hpp"
#include "rules/validation.hpp"
#include "tools/match/openings.hpp"
#include "tools/training/pgn_file.hpp"

namespace malpan {
namespace {

constexpr int kUsualArray = 518;
/// Before this, many games are the same.
constexpr int kBookPlies = 8;

Square randomSquare(Bitboard squares, Random& random) {
  for (int skipped = random.below(squares.count()); skipped > 0; --skipped) {
    squares -= squares.first();
  }
  return squares.first();
}

Setup oddsGame(Random& random) {
  Setup setup = chess960Setup(kUsualArray);
  for (int left = 1 + random.below(6); left > 0; --left) {
    const Board& board = setup.board;
    setup.board.clear(randomSquare(board.occupied() - board.of(PieceKind::King), random));
  }
  return setup;
}

Setup bareEnding(Random& random) {
  using enum PieceKind;
  constexpr IntArray<PieceKind, 8> kPieces{
      {Knight, Knight, Bishop, Bishop, Rook, Rook, Rook, Queen}};
  Setup setup;
  const auto scatter = [&](Side side, PieceKind kind, int count) {
    const Bitboard barred = kind == Pawn ? Rank(0) | Rank(7) : Bitboard();
    for (; count > 0; --count) {
      const Bitboard free = kAllSquares - barred - setup.board.occupied();
      setup.board.put(randomSquare(free, random), {side, kind});
    }
  };
  const int pawns = random.below(4);
  const int pieces = random.below(3);
  for (const Side side : kSides) {
    scatter(side, King, 1);
    scatter(side, Pawn, pawns + random.below(2));
    for (int left = pieces + (random.below(4) == 0 ? 1 : 0); left > 0; --left) {
      scatter(side, kPieces[random.below(8)], 1);
    }
  }
  return setup;
}

Setup randomSetup(Random& random) {
  const int percent = random.below(100);
  if (percent < 34) return chess960Setup(kUsualArray);
  if (percent < 48) return chess960Setup(random.below(kChess960Starts));
  return percent < 58 ? oddsGame(random) : bareEnding(random);
}

std::optional<Position> invented(Random& random) {
  const Result<ValidSetup> valid = validate(randomSetup(random), RuleSet::Chess960);
  if (!valid) return std::nullopt;
  Position position = valid->position;
  for (int left = 2 + random.below(7); left > 0 && countMoves(position) > 0; --left) {
    position = position.after(randomMove(position, random));
  }
  return position;
}

Position usualStart() { return validate(chess960Setup(kUsualArray), RuleSet::Chess960)->position; }

Position somewhereIn(const std::vector<Move>& game, Random& random) {
  static const Position kStart = usualStart();
  Position position = kStart;
  const int plies = kBookPlies + random.below(static_cast<int>(game.size()) - kBookPlies);
  for (const Move move : std::span(game).first(static_cast<std::size_t>(plies))) {
    position = position.after(move);
  }
  return position;
}

}  // namespace

TextResult<Done> Starts::addGames(const std::string& file) {
  const std::size_t before = games_.size();
  const Position usual = usualStart();
  TextResult<Done> read = forEachGameIn(file, [&](const PgnGame& game) {
    const MoveTree& tree = game.tree;
    std::vector<Move> moves = tree.recordTo(tree.endOfLine(kRoot)).moves();
    if (tree.start().rules() == RuleSet::Standard && tree.start().repeats(usual) &&
        moves.size() > kBookPlies && std::ranges::find(moves, kNoMove) == moves.end()) {
      games_.push_back(std::move(moves));
    }
  });
  if (read && games_.size() == before) return file + " has no games of standard chess in PGN.";
  return read;
}

Position Starts::draw(Random& random) const {
  constexpr int kPercentFromGames = 70;
  for (;;) {
    const std::optional<Position> position =
        !games_.empty() && random.below(100) < kPercentFromGames
            ? somewhereIn(games_[random.next() % games_.size()], random)
            : invented(random);
    if (position && countMoves(*position) > 0) return *position;
  }
}

}  // namespace malpan
