#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/notes.hpp"
#include "game/record.hpp"

namespace malpan {

/// A node keeps its id through every edit, and an id is never used again.
enum class NodeId : std::uint32_t {};  // NOLINT(performance-enum-size): it has no enumerators

/// The starting position, which has no move.
inline constexpr NodeId kRoot{0};

inline constexpr int kMaxNesting = 1000;
inline constexpr int kMaxTreeMoves = 200'000;

/// A game with its variations. A node's first child continues its line, and the others are
/// variations of that child. Nothing here recurses, so depth cannot overflow the stack.
class MoveTree {
 public:
  explicit MoveTree(const Position& start) : start_(start), nodes_(1) {}

  const Position& start() const { return start_; }

  /// The node with that number, unless there is none or it has been removed.
  Result<NodeId> find(int number) const;

  /// `kNoMove` for a null move.
  Move move(NodeId id) const { return at(id).move; }
  NodeId parent(NodeId id) const { return at(id).parent; }
  std::optional<NodeId> firstChild(NodeId id) const { return unlessRoot(at(id).firstChild); }
  std::optional<NodeId> nextSibling(NodeId id) const { return unlessRoot(at(id).nextSibling); }
  int ply(NodeId id) const { return at(id).ply; }

  /// The moves that lead to a node, itself included.
  std::vector<NodeId> pathTo(NodeId id) const;
  /// Where the line through a node ends.
  NodeId endOfLine(NodeId id) const;
  /// Replayed from the start, which is quicker than keeping positions for a whole file.
  Position positionAt(NodeId id) const;
  Record recordTo(NodeId id) const;

  const Notes& notes(NodeId id) const { return notes_[at(id).notes]; }
  Notes& annotate(NodeId id);

  /// Whether a move after `parent`, inside so many variations, would pass a limit.
  Result<Done> requireRoom(NodeId parent, int nesting) const;
  /// How many moves, each after the last, can follow `parent` within the limits.
  int roomAfter(NodeId parent) const;
  void reserve(int moves) { nodes_.reserve(static_cast<std::size_t>(moves)); }
  /// Adds a legal move as the last child, without looking at the limits.
  NodeId append(NodeId parent, Move move);
  /// The child that has this legal move, added if there is none.
  Result<NodeId> play(NodeId parent, Move move);

  /// Removes a move and all that follows it. On the root, every move.
  void remove(NodeId id);
  /// The variation that holds the node takes the place of the line that it leaves. With
  /// `toMainLine`, so does each variation round it.
  Result<Done> promote(NodeId id, bool toMainLine);

 private:
  struct Node {
    Move move = kNoMove;
    bool removed = false;
    int ply = 0;
    NodeId parent = kRoot;
    /// The root is nobody's child, so here it stands for none.
    NodeId firstChild = kRoot;
    NodeId lastChild = kRoot;
    NodeId nextSibling = kRoot;
    std::uint32_t notes = 0;
  };

  static std::optional<NodeId> unlessRoot(NodeId id) {
    return id == kRoot ? std::nullopt : std::optional(id);
  }
  const Node& at(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  Node& at(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }

  bool beginsVariation(NodeId id) const { return id != kRoot && at(parent(id)).firstChild != id; }
  void unlink(NodeId id);
  int deepestNesting() const;

  Position start_;
  /// A parent always comes before its children.
  std::vector<Node> nodes_;
  /// Most moves have no notes, and share the first.
  std::vector<Notes> notes_{1};
};

}  // namespace malpan
