#include "board/square.hpp"

#include <cstddef>

#include "base/text.hpp"

namespace malpan {

Expected<Square, OffBoard> Square::named(std::string_view name) {
  if (name.size() != 2) return OffBoard{};
  const std::optional<File> file = File::named(toLower(name[0]));
  const std::optional<Rank> rank = Rank::named(name[1]);
  if (!file || !rank) return OffBoard{};
  return Square(*file, *rank);
}

std::vector<Square> Square::squaresBetween(Square other) const {
  if (!isOnStraightLine(other) && !isOnDiagonal(other)) return {};
  std::vector<File> files = file().filesBetween(other.file());
  std::vector<Rank> ranks = rank().ranksBetween(other.rank());
  if (isOnSameFile(other)) files.assign(ranks.size(), file());
  if (isOnSameRank(other)) ranks.assign(files.size(), rank());

  std::vector<Square> squares;
  squares.reserve(files.size());
  for (std::size_t i = 0; i < files.size(); ++i) squares.emplace_back(files[i], ranks[i]);
  return squares;
}

}  // namespace malpan
