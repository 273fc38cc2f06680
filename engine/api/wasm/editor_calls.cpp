#include <emscripten/bind.h>

#include <array>

#include "api/wasm/values.hpp"
#include "notation/causes.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"

namespace malpan::js {
namespace {

/// In the order of their letters.
constexpr std::string_view kRightLetters = "KQkq";
constexpr std::array<std::pair<Side, Wing>, 4> kRights{{{Side::White, Wing::Kingside},
                                                        {Side::White, Wing::Queenside},
                                                        {Side::Black, Wing::Kingside},
                                                        {Side::Black, Wing::Queenside}}};

/// `change` is [square] or [square, side, kind].
Result<Done> placePiece(Setup& setup, const std::vector<std::string>& change) {
  const Result<Square> square = readSquare(change[0]);
  if (!square) return square.error();
  setup.place(*square, std::nullopt);
  if (change.size() == 1) return Done{};
  const Result<Side> side = readSide(change[1]);
  if (!side) return side.error();
  Facts unknown{.input = change[2]};
  for (const PieceKind kind : kPieceKinds) {
    unknown.choices.emplace_back(nameOf(kind));
    if (nameOf(kind) != change[2]) continue;
    setup.place(*square, Piece(*side, kind));
    return Done{};
  }
  return Error{cause::kUnknownOption, unknown};
}

Result<Setup> editSetup(const val& options, RuleSet rules) {
  const std::optional<std::string> fen = optionalText(options["fen"]);
  Result<Setup> parsed = fen ? parseFen(*fen) : startingSetup(rules);
  if (!parsed) return parsed;
  Setup setup = parsed.take();
  for (const val& change : emscripten::vecFromJSArray<val>(options["pieces"])) {
    const Result<Done> placed = placePiece(setup, textsOf(change));
    if (!placed) return placed.error();
  }
  if (const std::optional<std::string> name = optionalText(options["turn"])) {
    const Result<Side> turn = readSide(*name);
    if (!turn) return turn.error();
    if (*turn != std::exchange(setup.turn, *turn)) setup.enPassant.reset();
  }
  if (const std::optional<std::string> letters = optionalText(options["castling"])) {
    if (letters->find_first_not_of("KQkq-") != std::string::npos) {
      return Error{cause::kUnknownOption, {.input = *letters, .choices = {"K", "Q", "k", "q"}}};
    }
    for (std::size_t i = 0; i < kRights.size(); ++i) {
      const bool claimed = letters->find(kRightLetters[i]) != std::string::npos;
      setup.claim(kRights[i].first, kRights[i].second, claimed);
    }
  }
  return setup;
}

Answer<"api.SetUp"> setUp(const Checked& options) {
  const Result<RuleSet> rules = readRuleSet(options["rules"].as<std::string>());
  if (!rules) return refuse(rules.error());
  const Result<Setup> setup = editSetup(options, *rules);
  if (!setup) return refuse(setup.error());

  std::string letters;
  for (std::size_t i = 0; i < kRights.size(); ++i) {
    if (setup->claims(kRights[i].first, kRights[i].second)) letters += kRightLetters[i];
  }
  const Result<ValidSetup> valid = validateNew(*setup, *rules);
  val object = val::object();
  object.set("fen", writeFen(*setup));
  object.set("pieces", piecesOf(setup->board));
  object.set("turn", kName(setup->turn));
  object.set("castling", letters);
  object.set("playable", valid ? val(writeFen(valid->position)) : val::null());
  object.set("faults", messagesOf(valid ? std::vector<Error>() : valid.error().faults));
  object.set("warnings", messagesOf(valid ? valid->warnings : std::vector<Error>()));
  return success(object);
}

}  // namespace

EMSCRIPTEN_BINDINGS(editor) { emscripten::function("setUp", &setUp); }

}  // namespace malpan::js
