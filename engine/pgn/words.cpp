#include "pgn/words.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "notation/causes.hpp"
#include "notation/move_text.hpp"
#include "notation/move_writer.hpp"
#include "pgn/causes.hpp"
#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "rules/referee.hpp"

namespace malpan {
namespace {

struct Glyph {
  std::string_view symbol;
  /// Zero for a mark that says only what the position does.
  Nag nag;
};

/// A longer symbol comes before any that it begins with.
constexpr std::array<Glyph, 43> kGlyphs{{
    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},   {"+/=", 14},
    {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+--", 20}, {"--+", 21}, {"+=", 14}, {"=+", 15},
    {"+-", 18},  {"-+", 19},  {"=/∞", 44}, {"=", 10},   {"~=", 44},  {"~", 13},  {"‼", 3},
    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},    {"□", 7},    {"∞", 13},   {"⩲", 14},  {"⩱", 15},
    {"±", 16},   {"∓", 17},   {"⨀", 22},   {"⟳", 32},   {"↑", 36},   {"→", 40},  {"⇆", 132},
    {"⊕", 138},  {"∆", 140},  {"⌓", 142},  {"+", 0},    {"#", 0},    {"†", 0},   {"‡", 0},
    {"e.p.", 0},
}};

/// These are glyphs only as whole words.
constexpr std::array<Glyph, 7> kLetterGlyphs{
    {{"N", 146}, {"TN", 146}, {"RR", 145}, {"D", 201}, {"inf", 13}, {"ep", 0}, {"e.p", 0}}};

std::optional<std::vector<Nag>> parseGlyphs(std::string_view text) {
  std::vector<Nag> nags;
  while (!text.empty()) {
    const auto* const glyph = std::ranges::find_if(kGlyphs, [text](const Glyph& each) {
      return text[0] == each.symbol[0] && text.starts_with(each.symbol);
    });
    if (glyph == kGlyphs.end()) return std::nullopt;
    if (glyph->nag != 0) nags.push_back(glyph->nag);
    text.remove_prefix(glyph->symbol.size());
  }
  return nags;
}

bool isNullMove(std::string_view word) {
  return !word.empty() && (word[0] < 'A' || word[0] == 'Z') &&
         (word == "--" || word == "Z0" || word == "0000" || word == "@@@@" || word == "<>");
}

/// A piece's move but for its letter: German "Sf3", French "Cxd4", Russian "Фd1".
bool hasForeignLetter(std::string_view word) {
  std::size_t letters = isUpper(word[0]) ? 1 : 0;
  while (letters < word.size() && static_cast<unsigned char>(word[letters]) >= 0x80) ++letters;
  if (letters > 0 && word.substr(letters).starts_with('p')) ++letters;
  if (letters > 0 && parseMoveText('N' + std::string(word.substr(letters)))) return true;
  return word.size() > 2 && isUpper(word.back()) &&
         parseMoveText(std::string(word.substr(0, word.size() - 1)) + 'Q');
}

Error foreign(std::string_view word) {
  return {cause::kForeignPiece, {.input = std::string(word)}};
}

Error notMovetext(std::string_view word) {
  return {cause::kNotMovetext, {.input = std::string(word)}};
}

/// It has one `return`, so that the move is not copied out.
Result<Move> resolveWord(const Position& position, const MoveText& text, std::string_view word) {
  Result<Move> move = resolveMove(position, text);
  if (!move && countMoves(position) == 0) {
    move = Error{cause::kNoMoveLeft, {.side = position.sideToMove()}};
  } else if (word[0] == 'P' && word.size() <= 4 &&
             (!move || MoveReader::pieceCouldGo(position, *move, PieceKind::Knight))) {
    // In Dutch, "P" is the knight.
    const std::optional<MoveText> dutch = parseMoveText('N' + std::string(word.substr(1)));
    if (dutch && resolveMove(position, *dutch)) move = foreign(word);
  }
  return move;
}

}  // namespace

MoveWord splitGlyphs(std::string_view word) {
  if (word.starts_with('$')) {
    const std::optional<int> number = parseCount(word.substr(1), 255);
    return number ? MoveWord{.nags = {static_cast<Nag>(*number)}} : MoveWord{.move = word};
  }
  if (word.empty() || isDigit(word.back())) return {.move = word.empty() ? "♙" : word};
  for (const Glyph& glyph : kLetterGlyphs) {
    if (word != glyph.symbol) continue;
    return glyph.nag == 0 ? MoveWord{} : MoveWord{.nags = {glyph.nag}};
  }
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (isDigit(word[at]) || isUpper(word[at])) continue;
    if (std::optional<std::vector<Nag>> nags = parseGlyphs(word.substr(at))) {
      return {.move = word.substr(0, at), .nags = std::move(*nags)};
    }
  }
  return {.move = word};
}

bool isMoveShaped(std::string_view word) {
  const std::string_view move = splitGlyphs(word).move;
  return !move.empty() && (parseMoveText(move) || hasForeignLetter(move) || isNullMove(move) ||
                           parseMoveText(toLower(move)));
}

Result<Move> MoveReader::read(const Position& position, std::string_view word) {
  return alphabet_ == Alphabet::English ? readInEnglish(position, word)
                                        : readTranslated(position, word);
}

Result<Move> MoveReader::readTranslated(const Position& position, std::string_view word) {
  const std::optional<std::string> english = translateMove(word, alphabet_);
  if (!english) return isMoveShaped(word) ? foreign(word) : notMovetext(word);
  Result<Move> move = readInEnglish(position, *english);
  if (!move && !isMoveShaped(*english)) return notMovetext(word);
  // Latin letters alone do not make a game Russian: "Kf3" would then be a knight's move.
  const bool tells = alphabet_ != Alphabet::Russian || english->size() < word.size();
  hasTranslated_ = hasTranslated_ || (move && tells && *english != word);
  return move;
}

bool MoveReader::putsKingInCentre(std::string_view word) const {
  constexpr Bitboard kCentre{0x0000001818000000};
  const std::optional<MoveText> text = parseMoveText(translateMove(word, alphabet_).value_or(""));
  const MovePattern* const pattern = text ? std::get_if<MovePattern>(&*text) : nullptr;
  return pattern != nullptr && pattern->kind == PieceKind::King && kCentre.contains(pattern->to);
}

Result<Move> MoveReader::readInEnglish(const Position& position, std::string_view word) {
  if (isNullMove(word)) return judgePass(position);
  const std::optional<MoveText> text = parseMoveText(word);
  if (!text && hasForeignLetter(word)) return foreign(word);
  if (!text || (!caseTrusted_ && word[0] == 'b')) return readInAnyCase(position, word);
  return resolveWord(position, *text, word);
}

bool MoveReader::pieceCouldGo(const Position& position, Move move, PieceKind kind) {
  const Board& board = position.board();
  return move != kNoMove && board.kindAt(move.from()) == PieceKind::Pawn &&
         (pieceAttacks(kind, move.to(), board.occupied()) & board.of(position.sideToMove(), kind))
             .any();
}

/// "nf3" or "E4". From then on, "bxc4" may be a bishop's move as well as a pawn's.
Result<Move> MoveReader::readInAnyCase(const Position& position, std::string_view word) {
  caseTrusted_ = false;
  std::string folded = toLower(word);
  const std::optional<MoveText> asPawn = parseMoveText(folded);
  folded[0] = toUpper(folded[0]);
  const std::optional<MoveText> asPiece = parseMoveText(folded);
  if (!asPawn && !asPiece) return notMovetext(word);

  const Result<Move> first = resolveMove(position, asPawn ? *asPawn : *asPiece);
  const Result<Move> second = asPiece ? resolveMove(position, *asPiece) : first;
  if (first && second && *first != *second) {
    return Error{cause::kAmbiguousMove,
                 {.choices = {writeSan(position, *first), writeSan(position, *second)}}};
  }
  return second ? second : first;
}

}  // namespace malpan
