#include "api/wasm/reason.hpp"

#include "api/wasm/notes.hpp"
#include "coach/shapes.hpp"
#include "messages/coaching.hpp"

namespace malpan::js {
namespace {

val factOf(const Fact& fact) {
  val object = val::object();
  object.set("fact", std::string(fact.isPresent() ? "" : "no-").append(nameOf(fact.feature)));
  object.set("side", kName(fact.side));
  object.set("squares", namesOf(fact.squares));
  return object;
}

}  // namespace

val reasonOf(const Ply& ply, const Reason& reason, const std::vector<Move>& bestLine) {
  const val motifs =
      arrayOf(reason.tactics, [](const Tactic& tactic) { return kName(tactic.motif); });
  val object = val::object();
  object.set("kind", kName(reason.kind));
  object.set("motif", reason.tactics.empty() ? val::null() : motifs[0]);
  object.set("motifs", motifs);
  object.set("text", describeReason(language, ply, reason));
  object.set("plainText", describeReasonPlainly(language, ply, reason));
  object.set("line", uciOf(reason.line, ply.position.rules()));
  object.set("bestLine", uciOf(bestLine, ply.position.rules()));
  object.set("facts", arrayOf(reason.facts, factOf));
  object.set("shapes", arrayOf(shapesOf(ply, reason), shapeOf));
  return object;
}

}  // namespace malpan::js
