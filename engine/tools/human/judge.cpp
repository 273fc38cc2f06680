#include "tools/human/judge.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/move_list.hpp"
#include "tools/training/shards.hpp"

namespace malpan {

Judge::Judge(const std::string& command, int depth, std::string file)
    : engine_({.command = command, .name = command, .options = {{"Hash", "1"}}}),
      command_(command),
      depth_(depth),
      file_(std::move(file)) {
  std::ifstream stream(file_);
  Opinion opinion{};
  for (std::string key; stream >> opinion.value >> opinion.move && std::getline(stream, key);) {
    known_[key] = opinion;
  }
}

TextResult<Judge::Opinion> Judge::opinionOf(const Position& position, int depth) {
  const std::string limit = "depth " + std::to_string(depth);
  const std::string key = ' ' + command_ + ' ' + limit + ' ' + writeFen(position);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (const TextResult<Done> ready = engine_.newGame(position.rules()); !ready)
    return ready.error();
  const std::optional<EngineReply> reply =
      engine_.think(Record(position), limit, Milliseconds(60'000));
  if (!reply || !reply->value) return '`' + command_ + "` did not keep answering with scores.";
  return known_[key] = {.value = *reply->value, .move = reply->move};
}

TextResult<Percent> Judge::lossOf(const Position& position, Move move) {
  const TextResult<Opinion> before = opinionOf(position, depth_);
  if (!before) return before.error();
  const Position next = position.after(move);
  const bool ends = countMoves(next) == 0;
  if (before->move == writeUci(move, position.rules()) || (ends && next.isInCheck())) return 0.0;
  const TextResult<Opinion> after = ends ? Opinion{kDraw, ""} : opinionOf(next, depth_);
  if (!after) return after.error();
  return std::max(winChance(before->value) - winChance(-after->value), 0.0);
}

TextResult<Done> Judge::save() const {
  if (file_.empty()) return Done{};
  std::ostringstream text;
  for (const auto& [key, opinion] : known_) {
    text << opinion.value << ' ' << opinion.move << key << '\n';
  }
  return writeWhole(file_, text.str());
}

}  // namespace malpan
