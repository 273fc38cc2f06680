#pragma once

#include <cstdint>

namespace malpan {

/// Everything that the engine says, other than errors.
enum class Phrase : std::uint8_t {
  White,
  Black,
  Pawn,
  Knight,
  Bishop,
  Rook,
  Queen,
  King,
  PawnWay,
  KnightWay,
  BishopWay,
  RookWay,
  QueenWay,
  KingWay,
  Or,
  Reach,
  WideReach,
  DidYouMean,

  KingCaptureRules,
  StandardRules,
  Chess960Rules,
  RulesInForce,
  RulesOfBareStart,
  NewGame,
  StandardHint,
  StartNumber,
  Warning,

  Moves,
  Captures,
  CapturesEnPassant,
  Promotes,
  CastlesKingside,
  CastlesQueenside,
  TookBack,

  NotBegun,
  ToMove,
  InCheck,
  KingLeftAttacked,
  CanClaimRepetition,
  CanClaimFiftyMoves,
  LegalMoves,
  NoMovesFromSquare,
  ScoreLine,
  ScoresLevel,
  Leads,

  WinsByKingCapture,
  WinsByCheckmate,
  WinsByResignation,
  WinsOnTime,
  WinsOnScore,
  DrawByStalemate,
  DrawByMaterial,
  DrawByThreefold,
  DrawByFivefold,
  DrawByFiftyMoves,
  DrawBySeventyFiveMoves,
  DrawByAgreement,
  DrawOnTime,
  DrawOnScore,

  HelpStart,
  HelpMove,
  HelpStatus,
  HelpEnd,
  HelpMoves,
  HelpUndo,
  HelpResign,
  HelpDraw,
  HelpBoard,
  HelpFen,
  HelpPgn,
  HelpHelp,
  HelpQuit,
  HelpFooter,
  ProgramUsage,
};

inline constexpr int kPhraseCount = static_cast<int>(Phrase::ProgramUsage) + 1;

}  // namespace malpan
