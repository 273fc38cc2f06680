#include "api/wasm/tree_calls.hpp"

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/notes.hpp"
#include "api/wasm/values.hpp"
#include "coach/saved_review.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"
#include "pgn/writer.hpp"
#include "report/annotation.hpp"

namespace malpan::js {
namespace {

val idOf(NodeId id) { return val(static_cast<std::uint32_t>(id)); }

class TreeHandle {
 public:
  explicit TreeHandle(PgnGame game) : game_(std::move(game)) {}

  Answer<"[string, string][]"> tags() const {
    return success(arrayOf(game_.tags.all(), [](const Tag& tag) {
      return arrayOf(std::array{tag.name, tag.value}, text);
    }));
  }

  Answer<"void"> setTag(const std::string& name, const Js<"string | null">& value) {
    return answerOf(game_.setTag(name, optionalText(value)));
  }

  Answer<"string"> pgn() const {
    const Result<std::string> written = exportPgn(game_);
    return written ? success(val(*written)) : refuse(written.error());
  }

  Answer<"api.TreeSummary"> summary() const {
    const MoveTree& tree = game_.tree;
    val object = val::object();
    object.set("rules", kName(tree.start().rules()));
    object.set("fen", writeFen(tree.start()));
    object.set("result", text(game_.result()));
    object.set("plies", tree.ply(tree.endOfLine(kRoot)));
    object.set("end", idOf(tree.endOfLine(kRoot)));
    return success(object);
  }

  Answer<"api.TreeNode"> node(double number) {
    return at(number, [this](NodeId id) {
      return success(nodeOf(id, game_.tree.positionAt(game_.tree.parent(id))));
    });
  }

  Answer<"api.TreeNode[]"> nodes() const {
    const MoveTree& tree = game_.tree;
    val list = val::array();
    int count = 0;
    list.set(count++, nodeOf(kRoot, tree.start()));
    std::vector<std::pair<NodeId, Position>> open{{kRoot, tree.start()}};
    while (!open.empty()) {
      const auto [id, position] = open.back();
      open.pop_back();
      for (auto child = tree.firstChild(id); child; child = tree.nextSibling(*child)) {
        list.set(count++, nodeOf(*child, position));
        open.emplace_back(*child, position.afterRecorded(tree.move(*child)));
      }
    }
    return success(list);
  }

  Answer<"number[]"> mainLine() const {
    return success(arrayOf(game_.tree.pathTo(game_.tree.endOfLine(kRoot)), idOf));
  }

  Answer<"api.TreePosition"> position(double number) {
    return at(number, [this](NodeId id) { return success(positionOf(game_.tree.recordTo(id))); });
  }

  /// One text, which crosses to JavaScript faster than many.
  Answer<"string"> fens(double number, double most) {
    return at(number, [this, most](NodeId id) {
      Position position = game_.tree.start();
      std::string lines = writeFen(position);
      for (const NodeId step : game_.tree.pathTo(id)) {
        if (game_.tree.ply(step) > most) break;
        position = position.afterRecorded(game_.tree.move(step));
        lines.append("\n").append(writeFen(position));
      }
      return success(val(lines));
    });
  }

  Answer<"number"> play(double number, const std::string& given) {
    return editAt(number, [&](NodeId id) {
      const Position position = game_.tree.positionAt(id);
      const Result<Move> move =
          readMoveOrPass(position, withEnglishLetters(position, given, language->pieceLetters));
      const Result<NodeId> child = move ? game_.tree.play(id, *move) : move.error();
      return child ? success(idOf(*child)) : refuse(child.error());
    });
  }

  Answer<"void"> remove(double number) {
    return editAt(number, [this](NodeId id) {
      game_.tree.remove(id);
      return answerOf(Done{});
    });
  }

  Answer<"void"> promote(double number, bool toMainLine) {
    return editAt(number, [&](NodeId id) { return answerOf(game_.tree.promote(id, toMainLine)); });
  }

  Answer<"void"> annotate(double number, const Checked& changes) {
    return at(number, [&](NodeId id) {
      Result<Notes> notes = changeNotes(game_.tree.notes(id), changes);
      if (!notes) return refuse(notes.error());
      // PGN has no place for it.
      if (id == kRoot && !notes->commentBefore.empty()) {
        return refuse({cause::kBadAnnotation, {.text = "commentBefore"}});
      }
      game_.tree.annotate(id) = notes.take();
      return answerOf(Done{});
    });
  }

  Answer<"void"> addReview(const Js<"string[]">& saved) {
    const Record record = game_.tree.recordTo(game_.tree.endOfLine(kRoot));
    const Result<std::vector<ReviewedMove>> review = restoreReview(record.plies(), textsOf(saved));
    if (!review) return refuse(review.error());
    annotateWithReview(language, game_, *review);
    return answerOf(Done{});
  }

 private:
  template <class Action>
  val at(double number, Action action) {
    const Result<NodeId> id = game_.tree.find(toCount(number));
    return id ? action(*id) : refuse(id.error());
  }

  template <class Action>
  val editAt(double number, Action action) {
    const std::string before = game_.resultOnBoard();
    val answer = at(number, action);
    game_.followBoard(before);
    return answer;
  }

  static val answerOf(const Result<Done>& action) {
    return action ? success(val::undefined()) : refuse(action.error());
  }

  val nodeOf(NodeId id, const Position& before) const {
    const MoveTree& tree = game_.tree;
    std::vector<NodeId> children;
    for (auto child = tree.firstChild(id); child; child = tree.nextSibling(*child)) {
      children.push_back(*child);
    }
    val object = notesOf(tree.notes(id));
    object.set("id", idOf(id));
    object.set("parent", id == kRoot ? val::null() : idOf(tree.parent(id)));
    object.set("children", arrayOf(children, idOf));
    object.set("ply", tree.ply(id));
    object.set("move", id == kRoot ? val::null() : moveOf({before, tree.move(id)}));
    return object;
  }

  PgnGame game_;
};

Answer<"Tree"> createTree(const Checked& options) {
  const Result<Line> line = readLine(options);
  if (!line) return refuse(line.error());
  PgnGame game{.tags = {}, .tree = MoveTree(line->start)};
  NodeId last = kRoot;
  for (const Move move : line->moves) last = game.tree.append(last, move);
  game.followBoard("*");
  return success(handleOf(std::move(game)));
}

}  // namespace

val handleOf(PgnGame game) { return val(TreeHandle(std::move(game))); }

EMSCRIPTEN_BINDINGS(tree) {
  emscripten::class_<TreeHandle>("Tree")
      .function("tags", &TreeHandle::tags)
      .function("setTag", &TreeHandle::setTag)
      .function("pgn", &TreeHandle::pgn)
      .function("summary", &TreeHandle::summary)
      .function("node", &TreeHandle::node)
      .function("nodes", &TreeHandle::nodes)
      .function("mainLine", &TreeHandle::mainLine)
      .function("position", &TreeHandle::position)
      .function("fens", &TreeHandle::fens)
      .function("play", &TreeHandle::play)
      .function("remove", &TreeHandle::remove)
      .function("promote", &TreeHandle::promote)
      .function("annotate", &TreeHandle::annotate)
      .function("addReview", &TreeHandle::addReview);
  emscripten::function("createTree", &createTree);
}

}  // namespace malpan::js
