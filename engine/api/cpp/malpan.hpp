// The rules of chess, Chess960 and King Capture. Installed as <malpan/malpan.hpp>.
// What is declared here keeps working in every later release, so it includes nothing of the engine.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace malpan::chess {

enum class Rules : std::uint8_t { Standard, Chess960, KingCapture };
enum class Side : std::uint8_t { White, Black };
enum class PieceKind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };
enum class Language : std::uint8_t { English, Korean };

// clang-format off
/// A1 is 0, H1 is 7 and H8 is 63.
enum class Square : std::uint8_t {
  A1, B1, C1, D1, E1, F1, G1, H1,
  A2, B2, C2, D2, E2, F2, G2, H2,
  A3, B3, C3, D3, E3, F3, G3, H3,
  A4, B4, C4, D4, E4, F4, G4, H4,
  A5, B5, C5, D5, E5, F5, G5, H5,
  A6, B6, C6, D6, E6, F6, G6, H6,
  A7, B7, C7, D7, E7, F7, G7, H7,
  A8, B8, C8, D8, E8, F8, G8, H8,
};
// clang-format on

/// Why a game ended, or why a draw can be claimed.
enum class Reason : std::uint8_t {
  KingCaptured,
  Checkmate,
  Stalemate,
  InsufficientMaterial,
  ThreefoldRepetition,
  FivefoldRepetition,
  FiftyMoves,
  SeventyFiveMoves,
  Resignation,
  Agreement,
  Timeout,
  Ended,
  DeadPosition,
};

enum class ErrorCode : std::uint8_t {
  IllegalMove,
  AmbiguousMove,
  PromotionRequired,
  MalformedMove,
  InvalidSquare,
  InvalidFen,
  InvalidPosition,
  WrongPhase,
  NothingToUndo,
  InvalidArgument,
  TooLarge,
};

// The JavaScript module's names: "king-capture", "white", "pawn", "e4", "checkmate", "too-large".
std::string_view nameOf(Rules rules);
std::string_view nameOf(Side side);
std::string_view nameOf(PieceKind kind);
std::string_view nameOf(Square square);
std::string_view nameOf(Reason reason);
std::string_view nameOf(ErrorCode code);

class Error {
 public:
  Error(ErrorCode code, std::string english, std::string korean)
      : code_(code), english_(std::move(english)), korean_(std::move(korean)) {}

  ErrorCode code() const { return code_; }
  /// One line of UTF-8 for people. Unlike the code, it may be reworded.
  std::string message(Language language = Language::English) const {
    return language == Language::Korean ? korean_ : english_;
  }

 private:
  ErrorCode code_;
  std::string english_;
  std::string korean_;
};

/// A value, or why it was refused. Asking for the one that it lacks throws
/// `std::bad_variant_access`.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }

  Value& operator*() & { return std::get<0>(content_); }
  const Value& operator*() const& { return std::get<0>(content_); }
  Value operator*() && { return std::get<0>(std::move(content_)); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }

  Error error() const { return std::get<1>(content_); }

 private:
  std::variant<Value, Error> content_;
};

/// Takes "e4" or "E4".
Result<Square> squareNamed(std::string_view name);

struct Piece {
  Side side;
  PieceKind kind;

  bool operator==(const Piece&) const = default;
};

struct Move {
  Square from;
  /// A castling king's target, but its rook in Chess960.
  Square to;
  std::optional<PieceKind> promotion;
  std::optional<PieceKind> captured;
  std::string uci;
  std::string san;

  bool operator==(const Move&) const = default;
};

/// Material in points. Halves are exact, so scores can be compared.
struct Score {
  double white;
  double black;

  bool operator==(const Score&) const = default;
};

struct Outcome {
  /// Nobody for a draw.
  std::optional<Side> winner;
  Reason reason;

  bool operator==(const Outcome&) const = default;
};

/// One game. Whatever it refuses leaves it as it was, and a copy goes its own way. One that has
/// been moved from can only be assigned to or destroyed.
class Game {
 public:
  /// From the usual array, in Chess960 too.
  explicit Game(Rules rules);
  static Result<Game> fromFen(std::string_view fen, Rules rules = Rules::Standard);
  /// Start 0 to 959; 518 is the usual array.
  static Result<Game> fromChess960Number(int number);

  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(const Game& other);
  Game& operator=(Game&& other) noexcept;
  ~Game();

  /// SAN or UCI, as people type it.
  Result<Move> move(std::string_view text);
  Result<Move> move(Square from, Square to, std::optional<PieceKind> promotion = std::nullopt);
  /// Returns the move that it takes back.
  Result<Move> undo();

  Result<Outcome> resign(Side side);
  /// By claim if there is one, and otherwise by agreement.
  Result<Outcome> draw();
  /// The caller's clock says that `side` has run out of time.
  Result<Outcome> timeout(Side side);
  /// Stops the game: the higher score wins.
  Result<Outcome> end();

  Rules rules() const;
  std::string fen() const;
  Side turn() const;
  /// Whether the king of the side to move is attacked.
  bool isInCheck() const;
  std::optional<Piece> pieceAt(Square square) const;
  Score score() const;
  std::vector<Reason> claims() const;
  /// Nothing while the game goes on.
  std::optional<Outcome> outcome() const;

  /// In the order of their UCI text. Empty once the game is over.
  std::vector<Move> legalMoves() const;
  std::vector<Move> legalMoves(Square from) const;
  std::vector<Move> history() const;

  /// The result, a check, a claim or whose turn it is, in words.
  std::string description(Language language = Language::English) const;
  /// What was dropped from the starting FEN, in words.
  std::vector<std::string> warnings(Language language = Language::English) const;

  /// Counts the sequences of `depth` legal moves from here, 0 to 12. Only the position matters.
  Result<std::uint64_t> perft(int depth) const;

 private:
  struct State;
  explicit Game(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace malpan::chess
