#include "messages/error_code.hpp"

namespace malpan {

std::string_view codeOf(Cause cause) {
  switch (cause) {
    case Cause::EmptySquare:
    case Cause::WrongTurn:
    case Cause::SameSquare:
    case Cause::OwnPiece:
    case Cause::WrongWay:
    case Cause::Blocked:
    case Cause::PawnBlocked:
    case Cause::PawnNeedsCapture:
    case Cause::PawnTooFar:
    case Cause::PawnAtEnd:
    case Cause::EnPassantExpired:
    case Cause::KingAttacked:
    case Cause::Pinned:
    case Cause::StillInCheck:
    case Cause::ExposesKing:
    case Cause::CastlingRightLost:
    case Cause::CastlingBlocked:
    case Cause::CastlingInCheck:
    case Cause::CastlingThroughAttack:
    case Cause::NoCastlingInRules:
    case Cause::NoEnPassantInRules:
    case Cause::NoPromotionInRules:
    case Cause::NotAPromotion:
    case Cause::BadPromotionPiece:
    case Cause::NoSuchPiece:
    case Cause::NoPieceFits:
    case Cause::NoMoveLeft:
    case Cause::PassInCheck:
    case Cause::NoPieceReaches: return "illegal-move";
    case Cause::PromotionRequired: return "promotion-required";
    case Cause::OffBoard: return "invalid-square";
    case Cause::MalformedMove:
    case Cause::NotMovetext:
    case Cause::UnknownPiece: return "malformed-move";
    case Cause::AmbiguousMove: return "ambiguous-move";
    case Cause::FenFieldCount:
    case Cause::FenRankCount:
    case Cause::FenRankLength:
    case Cause::FenPiece:
    case Cause::FenSide:
    case Cause::FenCastling:
    case Cause::FenEnPassant:
    case Cause::FenCounter: return "invalid-fen";
    case Cause::InvalidPosition:
    case Cause::KingCount:
    case Cause::AdjacentKings:
    case Cause::TooManyMen:
    case Cause::TooManyPawns:
    case Cause::TooManyPromoted:
    case Cause::PawnOnFirstRank:
    case Cause::PawnOnLastRank:
    case Cause::OpponentInCheck:
    case Cause::CastlingDropped:
    case Cause::CastlingIgnored:
    case Cause::EnPassantDropped:
    case Cause::EnPassantIgnored: return "invalid-position";
    case Cause::NotStarted:
    case Cause::StillPlaying:
    case Cause::GameOver:
    case Cause::HintOutOfTurn:
    case Cause::NoSearchPending:
    case Cause::SearchRunning:
    case Cause::NotWithFriend:
    case Cause::NoClock:
    case Cause::EndedByPlayers: return "wrong-phase";
    case Cause::NothingToUndo: return "nothing-to-undo";
    case Cause::ComputerToMove: return "computer-to-move";
    case Cause::EmptyCommand: return "empty-command";
    case Cause::UnknownCommand:
    case Cause::CommandInHangul:
    case Cause::QuitOutsideTerminal: return "unknown-command";
    case Cause::WrongArguments:
    case Cause::UnknownRules:
    case Cause::UnknownSide:
    case Cause::UnknownLanguage:
    case Cause::UnknownOption:
    case Cause::BadStartNumber:
    case Cause::MisplacedStartNumber:
    case Cause::ComputerNeverResigns:
    case Cause::BadLevel:
    case Cause::MisplacedSide:
    case Cause::BadLimit:
    case Cause::BadDepth:
    case Cause::UnreadableFile:
    case Cause::BadTagName:
    case Cause::NoSuchNode:
    case Cause::BadAnnotation:
    case Cause::BadTimeControl:
    case Cause::WrongType: return "invalid-argument";
    case Cause::LimitTooLarge:
    case Cause::TooManyMoves:
    case Cause::DepthTooLarge:
    case Cause::FileTooLarge:
    case Cause::TooManyGames:
    case Cause::TooManyTags:
    case Cause::NestedTooDeep:
    case Cause::LineTooLong:
    case Cause::TreeTooLarge:
    case Cause::OutOfMemory:
    case Cause::TextTooLarge: return "too-large";
    case Cause::NoGameInText:
    case Cause::BadTag:
    case Cause::UnclosedComment:
    case Cause::UnclosedVariation:
    case Cause::UnopenedVariation:
    case Cause::VariationBeforeMove:
    case Cause::MissingStart:
    case Cause::NumberedAgain:
    case Cause::NumberOutOfStep:
    case Cause::ResultsDiffer:
    case Cause::NotText: return "invalid-pgn";
    case Cause::UnknownVariant: return "unknown-variant";
    case Cause::ForeignPiece: return "foreign-notation";
    case Cause::FriendToMove: return "friend-to-move";
    case Cause::BadSavedReview:
    case Cause::BadSavedGame: return "invalid-saved-game";
    case Cause::NotANetwork:
    case Cause::DamagedNetwork: return "network-invalid";
    case Cause::Disposed: return "disposed";
    case Cause::Stopped: return "stopped";
  }
  return {};
}

}  // namespace malpan
