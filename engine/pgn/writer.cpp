#include "pgn/writer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "pgn/causes.hpp"
#include "pgn/comment.hpp"

namespace malpan {
namespace {

constexpr std::size_t kLineWidth = 79;

/// All but the first seven, with those that say where the game starts as its tree does.
Tags otherTagsOf(const PgnGame& game) {
  const Position& start = game.tree.start();
  const RuleSet rules = start.rules();
  const std::string fen = writeFen(start);
  const bool setUp = rules == RuleSet::Chess960 || fen != writeFen(startingPosition(rules));
  Tags others = game.tags;
  for (const std::string_view name :
       {"Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "Variant"}) {
    others.erase(name);
  }
  // Other programs know fewer names for standard chess than we do.
  const std::string_view given = game.tags.valueOr("Variant");
  if (rules != RuleSet::Standard) {
    others.set("Variant", rules == RuleSet::Chess960 ? "Chess960" : "King Capture");
  } else if (!given.empty()) {
    others.set("Variant", given == "From Position" ? "From Position" : "Standard");
  }
  if (setUp || game.tags.find("FEN") != nullptr) {
    others.set("SetUp", "1");
    others.set("FEN", fen);
  }
  return others;
}

/// The first in ASCII order after that name. There are few, and a sort would cost kilobytes of
/// wasm.
const Tag* tagAfter(const Tags& tags, std::string_view name) {
  const Tag* next = nullptr;
  for (const Tag& tag : tags.all()) {
    if (tag.name > name && (next == nullptr || tag.name < next->name)) next = &tag;
  }
  return next;
}

std::string writeTags(const PgnGame& game) {
  std::string text;
  const auto write = [&text](std::string_view name, std::string_view value) {
    text.append("[").append(name).append(" \"");
    for (const char c : value) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    text += "\"]\n";
  };
  for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
    write(name, game.tags.valueOr(name, name == "Date" ? "????.??.??" : "?"));
  }
  write("Result", game.result());

  const Tags others = otherTagsOf(game);
  for (const Tag* tag = tagAfter(others, ""); tag != nullptr; tag = tagAfter(others, tag->name)) {
    write(tag->name, tag->value);
  }
  return text;
}

class MovetextWriter {
 public:
  explicit MovetextWriter(const MoveTree& tree) : tree_(tree) {}

  std::string write(std::string_view result) {
    addNotes(tree_.notes(kRoot));
    if (const std::optional<NodeId> first = tree_.firstChild(kRoot)) {
      steps_.push_back({.kind = Step::Kind::Move, .node = *first, .before = tree_.start()});
    }
    while (!steps_.empty()) {
      const Step step = steps_.back();
      steps_.pop_back();
      take(step);
    }
    add(result);
    return std::move(text_);
  }

 private:
  /// What is still to be written. A stack of these does what recursion would.
  struct Step {
    enum class Kind : std::uint8_t { Move, Variation, Close };
    Kind kind;
    NodeId node;
    Position before;
  };

  void take(const Step& step) {
    if (step.kind == Step::Kind::Close) {
      if (text_.size() - lineStart_ >= kLineWidth) breakLine("\n");
      text_ += ')';
      needsNumber_ = true;
      return;
    }
    const bool opens = step.kind == Step::Kind::Variation;
    const std::optional<NodeId> sibling = tree_.nextSibling(step.node);
    const auto pushSibling = [&] {
      if (sibling) steps_.push_back({Step::Kind::Variation, *sibling, step.before});
    };
    // A variation is closed before its sibling opens; a line goes on after its siblings.
    if (opens) {
      pushSibling();
      steps_.push_back({Step::Kind::Close, step.node, step.before});
      prefix_ = "(";
      needsNumber_ = true;
    }
    if (const std::optional<NodeId> child = tree_.firstChild(step.node)) {
      steps_.push_back(
          {Step::Kind::Move, *child, step.before.afterRecorded(tree_.move(step.node))});
    }
    if (!opens) pushSibling();
    addMove(step.node, step.before);
  }

  void addMove(NodeId node, const Position& before) {
    const Notes& notes = tree_.notes(node);
    // Within a line, an empty comment keeps this move's apart from the last move's.
    if (prefix_.empty() && !notes.commentBefore.empty()) add("{}");
    addComment("", notes.commentBefore);
    const bool white = before.sideToMove() == Side::White;
    const std::string number = std::to_string(before.moveNumber()) + (white ? ". " : "... ");
    add((white || needsNumber_ ? number : "") + writeSan(before, tree_.move(node)));
    needsNumber_ = false;
    addNotes(notes);
  }

  void addNotes(const Notes& notes) {
    for (const Nag nag : notes.nags) add('$' + std::to_string(nag));
    // A quotation mark that one command leaves open must not take in what follows.
    const std::string commands = writeCommands(notes);
    std::string_view rest = commands;
    for (std::size_t quote = 0; (quote = rest.find('"')) != std::string_view::npos;) {
      const std::size_t end = rest.find('\n', quote) + 1;
      addComment(rest.substr(0, end), "");
      rest.remove_prefix(end);
    }
    addComment(rest, notes.comment);
  }

  void addComment(std::string_view commands, const std::string& comment) {
    if (commands.empty() && comment.empty()) return;
    // A brace stays on the line of the word beside it, so each word is held until the next.
    std::string held;
    const auto hold = [&](std::string_view word, bool beginsParagraph) {
      if (held.empty()) {
        held = "{ ";
      } else {
        add(std::exchange(held, ""));
        if (beginsParagraph) breakLine("\n\n");
      }
      held += word;
    };
    for (std::string_view rest = commands; !rest.empty();) hold(takePiece(rest, '\n'), false);
    const std::string escaped = escapeComment(comment);
    bool beginsParagraph = false;
    for (std::string_view rest = escaped; !rest.empty(); beginsParagraph = true) {
      for (std::string_view words = takePiece(rest, '\n'); !words.empty();
           beginsParagraph = false) {
        hold(takePiece(words, ' '), beginsParagraph);
      }
    }
    add(held + " }");
    needsNumber_ = true;
  }

  void add(std::string_view token) {
    // At the start of a line, these would be taken for a tag and for a line to skip.
    const std::string_view guard = token[0] == '[' || token[0] == '%' ? " " : "";
    const std::size_t used = text_.size() - lineStart_;
    if (used > 0 && used + 1 + prefix_.size() + token.size() > kLineWidth) breakLine("\n");
    text_.append(text_.size() == lineStart_ ? guard : " ").append(prefix_).append(token);
    prefix_ = {};
  }

  void breakLine(std::string_view ends) {
    text_ += ends;
    lineStart_ = text_.size();
  }

  const MoveTree& tree_;
  std::vector<Step> steps_;
  std::string text_;
  std::size_t lineStart_ = 0;
  std::string_view prefix_;
  bool needsNumber_ = true;
};

}  // namespace

std::string writePgn(const PgnGame& game) {
  return writeTags(game) + '\n' + MovetextWriter(game.tree).write(game.result());
}

Result<std::string> exportPgn(const PgnGame& game) {
  std::string text = writePgn(game);
  if (text.size() > kMaxGameBytes)
    return Error{cause::kGameTooLarge, {.number = kMaxGameMegabytes}};
  return text;
}

}  // namespace malpan
