#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace malpan {

/// A position keeps its id through every edit of its repertoire.
enum class PositionId : std::uint32_t {};  // NOLINT(performance-enum-size): it has no enumerators

inline constexpr PositionId kUsualStart{0};

/// The first four fields of the FEN, which are equal for positions that repeat each other.
std::string epdOf(const Position& position);

struct PreparedMove {
  Move move;
  PositionId next;
};

/// A value for each position of a repertoire, as it stood when this was made.
template <class Value>
class ByPosition {
 public:
  explicit ByPosition(std::size_t size) : values_(size) {}

  Value& operator[](PositionId id) { return values_[static_cast<std::size_t>(id)].value; }
  const Value& operator[](PositionId id) const {
    return values_[static_cast<std::size_t>(id)].value;
  }

 private:
  /// A vector of bool has no references.
  struct Slot {
    Value value{};
  };
  std::vector<Slot> values_;
};

/// One way to each position that the start leads to.
class Routes {
 public:
  explicit Routes(std::size_t size) : steps_(size) { steps_[kUsualStart].isReached = true; }

  /// A position comes after those on its way.
  const std::vector<PositionId>& positions() const { return positions_; }
  bool reaches(PositionId id) const { return steps_[id].isReached; }
  PositionId before(PositionId id) const { return steps_[id].before; }
  std::vector<Move> lineTo(PositionId id) const;

  /// Nothing changes if the move leads where there is a way already.
  bool add(PositionId from, PreparedMove move);

 private:
  struct Step {
    bool isReached = false;
    PositionId before = kUsualStart;
    Move move = kNoMove;
  };
  ByPosition<Step> steps_;
  std::vector<PositionId> positions_{kUsualStart};
};

/// One side's opening moves in standard chess, and the replies to them. It is keyed by position,
/// so lines that transpose are one, and it may have cycles.
class Repertoire {
 public:
  explicit Repertoire(Side side);

  Side side() const { return side_; }
  std::size_t size() const { return nodes_.size(); }

  std::optional<PositionId> find(std::string_view epd) const;
  std::optional<PositionId> find(const Position& position) const { return find(epdOf(position)); }
  /// The same, if a move is prepared there.
  std::optional<PositionId> findPrepared(const Position& position) const;

  const Position& position(PositionId id) const { return at(id).position; }
  const std::string& epd(PositionId id) const { return at(id).epd; }
  /// Of the player's own, the first is the one to play.
  std::span<const PreparedMove> moves(PositionId id) const { return at(id).moves; }
  bool isOwn(PositionId id) const { return position(id).sideToMove() == side_; }
  bool hasMove(PositionId id, Move move) const;

  /// The moves must be legal. They take the place of the position's others.
  void set(const Position& position, std::span<const Move> moves);

  /// The shortest, and of those the one by the earliest moves.
  Routes routes() const;

 private:
  struct Node {
    Position position;
    std::string epd;
    std::vector<PreparedMove> moves{};
  };

  const Node& at(PositionId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  PositionId add(const Position& position);

  Side side_;
  std::vector<Node> nodes_;
  std::map<std::string, PositionId, std::less<>> ids_;
};

}  // namespace malpan
