// What web/api/ calls. That code checks the types of arguments; their values are checked here.
// Each of the *_calls.cpp files binds its own part.

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/values.hpp"
#include "base/text.hpp"
#include "nnue/network.hpp"
#include "notation/causes.hpp"
#include "notation/typed_move.hpp"
#include "notation/typed_text.hpp"
#include "rules/causes.hpp"

namespace malpan::js {
namespace {

/// Keys and messages by turns, in the order of the keys. They replace any that were handed in
/// before. The page adds one of its own, "pieceLetters".
void useMessages(const Js<"string[]">& given) {
  static std::vector<std::string> texts;
  static std::vector<Message> messages;
  texts = textsOf(given);
  messages.clear();
  for (std::size_t i = 1; i < texts.size(); i += 2) messages.push_back({texts[i - 1], texts[i]});
  handedCatalogue.messages = messages;
  handedCatalogue.pieceLetters = {
      handedCatalogue.find("pieceLetters").value_or(PieceLetters::kEnglish)};
}

Js<"Refusal"> wrongType(const std::string& expected) {
  return refuse({cause::kWrongType, {.text = expected}});
}

Js<"Refusal"> unknownOption(const std::string& name, const std::string& known) {
  return refuse({cause::kUnknownOption, {.input = name, .choices = splitWords(known)}});
}

Js<"Refusal"> tooLong(int most) { return refuse({cause::kTextTooLarge, {.number = most}}); }
Js<"Refusal"> disposed() { return refuse({cause::kDisposed}); }
Js<"Refusal"> stopped() { return refuse({cause::kStopped}); }

}  // namespace

EMSCRIPTEN_BINDINGS(malpan) {
  emscripten::function("useMessages", &useMessages);
  emscripten::function("wrongType", &wrongType);
  emscripten::function("unknownOption", &unknownOption);
  emscripten::function("tooLong", &tooLong);
  emscripten::function("disposed", &disposed);
  emscripten::function("stopped", &stopped);
  emscripten::constant("maxTextBytes", kMaxTextBytes);
  emscripten::constant("maxGamePlies", kMaxGamePlies);
  emscripten::constant("maxNetworkBytes", kLongestNetworkFile);
}

}  // namespace malpan::js
