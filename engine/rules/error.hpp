#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/expected.hpp"
#include "board/piece.hpp"

namespace malpan {

/// Why something was refused or changed. messages/ has a sentence and a stable code for each.
enum class Cause : std::uint8_t {
  // A move that the rules forbid
  EmptySquare,
  WrongTurn,
  SameSquare,
  OwnPiece,
  WrongWay,
  Blocked,
  PawnBlocked,
  PawnNeedsCapture,
  PawnTooFar,
  PawnAtEnd,
  EnPassantExpired,
  KingAttacked,
  Pinned,
  StillInCheck,
  ExposesKing,
  CastlingRightLost,
  CastlingBlocked,
  CastlingInCheck,
  CastlingThroughAttack,
  NoCastlingInRules,
  NoEnPassantInRules,
  NoPromotionInRules,
  NotAPromotion,
  BadPromotionPiece,
  PromotionRequired,
  PassInCheck,

  // The text of a move
  OffBoard,
  MalformedMove,
  UnknownPiece,
  NoSuchPiece,
  NoPieceReaches,
  NoPieceFits,
  AmbiguousMove,
  NoMoveLeft,

  // The text of a FEN
  FenFieldCount,
  FenRankCount,
  FenRankLength,
  FenPiece,
  FenSide,
  FenCastling,
  FenEnPassant,
  FenCounter,

  // A position that cannot be, and its faults
  InvalidPosition,
  KingCount,
  AdjacentKings,
  TooManyMen,
  TooManyPawns,
  TooManyPromoted,
  PawnOnFirstRank,
  PawnOnLastRank,
  OpponentInCheck,

  // Warnings about a position
  CastlingDropped,
  CastlingIgnored,
  EnPassantDropped,
  EnPassantIgnored,

  // The text of a PGN
  UnreadableFile,
  FileTooLarge,
  TooManyGames,
  TooManyTags,
  NotText,
  NoGameInText,
  BadTag,
  BadTagName,
  UnknownVariant,
  NotMovetext,
  ForeignPiece,
  UnclosedComment,
  UnclosedVariation,
  UnopenedVariation,
  VariationBeforeMove,
  MissingStart,
  NumberedAgain,

  // Warnings about a PGN
  NumberOutOfStep,
  ResultsDiffer,

  // A tree of moves
  NestedTooDeep,
  LineTooLong,
  TreeTooLarge,
  NoSuchNode,
  BadAnnotation,

  // The course of a game
  NotStarted,
  StillPlaying,
  GameOver,
  EndedByPlayers,
  NothingToUndo,
  ComputerToMove,
  HintOutOfTurn,
  ComputerNeverResigns,
  NoSearchPending,
  SearchRunning,
  FriendToMove,
  NotWithFriend,
  NoClock,
  BadSavedGame,
  BadSavedReview,

  // Commands and arguments
  EmptyCommand,
  UnknownCommand,
  CommandInHangul,
  WrongArguments,
  QuitOutsideTerminal,
  UnknownRules,
  UnknownSide,
  UnknownLanguage,
  UnknownOption,
  BadStartNumber,
  MisplacedStartNumber,
  BadLevel,
  MisplacedSide,
  BadTimeControl,
  BadLimit,
  LimitTooLarge,
  TooManyMoves,
  BadDepth,
  DepthTooLarge,
  TextTooLarge,
  OutOfMemory,
  WrongType,
  NotANetwork,
  DamagedNetwork,
  Disposed,
  Stopped,
};

inline constexpr int kCauseCount = static_cast<int>(Cause::Stopped) + 1;

/// What a message may speak of. Each cause fills in only what its sentence needs.
struct Facts {
  std::optional<PlacedPiece> mover{};
  std::optional<Square> target{};
  /// The piece that blocks, attacks or pins.
  std::optional<PlacedPiece> other{};
  std::optional<Side> side{};
  std::optional<PieceKind> kind{};
  /// A user's own text. It is shortened and made safe before it is shown.
  std::string input{};
  /// Text of ours, shown as it is.
  std::string text{};
  std::optional<int> number{};
  /// What would work instead.
  std::vector<std::string> choices{};
};

/// Where something stands in a PGN. Each counts from 1, and a column is a character.
struct TextPlace {
  int game;
  int line;
  int column;
};

struct Error {
  Cause cause;
  Facts facts{};
  /// Every fault of an `InvalidPosition`.
  std::vector<Error> faults{};
  /// Legal moves that a refused one may have been meant as.
  std::vector<std::string> suggestions{};
  /// Which of a list of moves was refused, counting from 1.
  std::optional<int> placeInList{};
  std::optional<TextPlace> placeInText{};
};

template <class Value>
using Result = Expected<Value, Error>;

}  // namespace malpan
