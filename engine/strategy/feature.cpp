#include "strategy/feature.hpp"

#include "strategy/observers.hpp"

namespace malpan {

Observation observe(Feature feature, const Position& position, Side side) {
  const feature::View view(position, side);
  switch (feature) {
    case Feature::ExposedKing: return feature::exposedKing(view);
    case Feature::LostCastling: return feature::lostCastling(view);
    case Feature::UncastledKing: return feature::uncastledKing(view);
    case Feature::KingAttack: return feature::kingAttack(view);
    case Feature::MateThreat: return feature::mateThreat(view);
    case Feature::UndevelopedPiece: return feature::undevelopedPiece(view);
    case Feature::DevelopmentLead: return feature::developmentLead(view);
    case Feature::AttackedPiece: return feature::attackedPiece(view);
    case Feature::PinnedPiece: return feature::pinnedPiece(view);
    case Feature::PassedPawn: return feature::passedPawn(view);
    case Feature::AdvancedPawn: return feature::advancedPawn(view);
    case Feature::DoubledPawns: return feature::doubledPawns(view);
    case Feature::IsolatedPawn: return feature::isolatedPawn(view);
    case Feature::BackwardPawn: return feature::backwardPawn(view);
    case Feature::WeakPawn: return feature::weakPawn(view);
    case Feature::PawnCentre: return feature::pawnCentre(view);
    case Feature::Space: return feature::space(view);
    case Feature::PawnBreak: return feature::pawnBreak(view);
    case Feature::CentralisedKnight: return feature::centralisedKnight(view);
    case Feature::Outpost: return feature::outpost(view);
    case Feature::OpenFile: return feature::openFile(view);
    case Feature::SeventhRank: return feature::seventhRank(view);
    case Feature::BishopPair: return feature::bishopPair(view);
    case Feature::ShutInPiece: return feature::shutInPiece(view);
    case Feature::PassivePiece: return feature::passivePiece(view);
    case Feature::KnightOnRim: return feature::knightOnRim(view);
    case Feature::Activity: return feature::activity(view);
    case Feature::ActiveKing: return feature::activeKing(view);
    case Feature::Opposition: return feature::opposition(view);
    case Feature::PawnEnding: return feature::pawnEnding(view);
    case Feature::QueenTrade: return feature::queenTrade(view);
    case Feature::DrawishEnding: return feature::drawishEnding(view);
  }
  return {};
}

}  // namespace malpan
