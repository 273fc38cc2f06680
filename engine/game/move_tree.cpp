#include "game/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "game/causes.hpp"
#include "notation/typed_move.hpp"

namespace malpan {

Result<NodeId> MoveTree::find(int number) const {
  const auto index = static_cast<std::size_t>(number);
  if (index >= nodes_.size() || nodes_[index].removed) return Error{cause::kNoSuchNode};
  return static_cast<NodeId>(number);
}

std::vector<NodeId> MoveTree::pathTo(NodeId id) const {
  std::vector<NodeId> path(static_cast<std::size_t>(ply(id)));
  for (auto step = path.rbegin(); step != path.rend(); ++step, id = parent(id)) *step = id;
  return path;
}

NodeId MoveTree::endOfLine(NodeId id) const {
  // A tree with no variation is its nodes in order.
  const auto last = static_cast<NodeId>(nodes_.size() - 1);
  if (!at(last).removed && std::cmp_equal(ply(last), nodes_.size() - 1)) return last;
  while (at(id).firstChild != kRoot) id = at(id).firstChild;
  return id;
}

Position MoveTree::positionAt(NodeId id) const {
  Position position = start_;
  for (const NodeId step : pathTo(id)) position = position.afterRecorded(move(step));
  return position;
}

Record MoveTree::recordTo(NodeId id) const {
  Record record(start_);
  for (const NodeId step : pathTo(id)) record.play(move(step));
  return record;
}

Notes& MoveTree::annotate(NodeId id) {
  if (at(id).notes == 0) {
    at(id).notes = static_cast<std::uint32_t>(notes_.size());
    notes_.emplace_back();
  }
  return notes_[at(id).notes];
}

Result<Done> MoveTree::requireRoom(NodeId parent, int nesting) const {
  if (nesting > kMaxNesting) return Error{cause::kNestedTooDeep, {.number = kMaxNesting}};
  if (ply(parent) >= kMaxGamePlies) return Error{cause::kLineTooLong, {.number = kMaxGamePlies}};
  if (roomAfter(parent) <= 0) return Error{cause::kTreeTooLarge, {.number = kMaxTreeMoves}};
  return Done{};
}

int MoveTree::roomAfter(NodeId parent) const {
  return std::min(kMaxGamePlies - ply(parent), kMaxTreeMoves + 1 - static_cast<int>(nodes_.size()));
}

NodeId MoveTree::append(NodeId parent, Move move) {
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({.move = move, .ply = ply(parent) + 1, .parent = parent});
  Node& above = at(parent);
  (above.firstChild == kRoot ? above.firstChild : at(above.lastChild).nextSibling) = id;
  above.lastChild = id;
  return id;
}

Result<NodeId> MoveTree::play(NodeId parent, Move move) {
  for (NodeId child = at(parent).firstChild; child != kRoot; child = at(child).nextSibling) {
    if (at(child).move == move) return child;
  }
  int nesting = firstChild(parent) ? 1 : 0;
  for (const NodeId step : pathTo(parent)) nesting += beginsVariation(step) ? 1 : 0;
  if (const Result<Done> room = requireRoom(parent, nesting); !room) return room.error();
  return append(parent, move);
}

void MoveTree::remove(NodeId id) {
  if (id == kRoot) {
    at(id).firstChild = at(id).lastChild = kRoot;
  } else {
    unlink(id);
    at(id).removed = true;
  }
  for (Node& node : std::span(nodes_).subspan(1)) {
    node.removed = node.removed || id == kRoot || at(node.parent).removed;
  }
}

Result<Done> MoveTree::promote(NodeId id, bool toMainLine) {
  const std::vector<Node> before = nodes_;
  for (; id != kRoot; id = parent(id)) {
    if (!beginsVariation(id)) continue;
    unlink(id);
    at(id).nextSibling = std::exchange(at(parent(id)).firstChild, id);
    if (!toMainLine) break;
  }
  // The line that gives way sinks by one level.
  if (deepestNesting() <= kMaxNesting) return Done{};
  nodes_ = before;
  return Error{cause::kNestedTooDeep, {.number = kMaxNesting}};
}

void MoveTree::unlink(NodeId id) {
  Node& above = at(parent(id));
  NodeId previous = kRoot;
  for (NodeId child = above.firstChild; child != id; child = at(child).nextSibling)
    previous = child;
  (previous == kRoot ? above.firstChild : at(previous).nextSibling) = at(id).nextSibling;
  if (above.lastChild == id) above.lastChild = previous;
}

int MoveTree::deepestNesting() const {
  std::vector<int> nesting(nodes_.size());
  for (std::size_t i = 1; i < nodes_.size(); ++i) {
    if (nodes_[i].removed) continue;
    nesting[i] = nesting[static_cast<std::size_t>(nodes_[i].parent)] +
                 (beginsVariation(static_cast<NodeId>(i)) ? 1 : 0);
  }
  return *std::ranges::max_element(nesting);
}

}  // namespace malpan
