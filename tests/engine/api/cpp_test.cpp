#include <initializer_list>

#include "api/cpp/malpan.hpp"
#include "support.hpp"

namespace malpan::chess {
namespace {

Game after(Game game, std::initializer_list<std::string_view> moves) {
  for (const std::string_view move : moves) REQUIRE(game.move(move));
  return game;
}

template <class Value>
std::string codeFrom(const Result<Value>& result) {
  return result ? "accepted" : std::string(nameOf(result.error().code()));
}

std::string listed(const std::vector<Move>& moves, std::string Move::* notation) {
  std::string text;
  for (const Move& move : moves) text += (text.empty() ? "" : " ") + move.*notation;
  return text;
}

TEST_CASE("The library starts each rule set from the usual array", "[api]") {
  CHECK(Game(Rules::Standard).fen() == kStartFen);
  CHECK(Game(Rules::Chess960).fen() == kStartFen);
  CHECK(Game(Rules::KingCapture).fen() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1");
  for (const Rules rules : {Rules::Standard, Rules::Chess960, Rules::KingCapture}) {
    const Game game(rules);
    CHECK(game.rules() == rules);
    CHECK(game.turn() == Side::White);
    CHECK(game.score() == Score{38, 38});
    CHECK(game.legalMoves().size() == 20);
    CHECK(!game.outcome());
  }
}

TEST_CASE("The library starts from a FEN or a Chess960 number", "[api]") {
  CHECK(Game::fromFen(kKiwipete)->fen() == kKiwipete);
  CHECK(Game::fromFen(kKiwipete, Rules::KingCapture)->rules() == Rules::KingCapture);
  CHECK(Game::fromChess960Number(0)->fen().starts_with("bbqnnrkr/"));
  CHECK(Game::fromChess960Number(959)->fen().starts_with("rkrnnqbb/"));

  const Game repaired = *Game::fromFen("4k3/8/8/8/8/8/4P3/4K3 w K - 0 1");
  CHECK(repaired.fen() == "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
  CHECK(repaired.warnings().size() == 1);
  CHECK(repaired.warnings(Language::Korean) != repaired.warnings());
}

TEST_CASE("The library takes a move as SAN, as UCI or as squares", "[api]") {
  Game game(Rules::Standard);
  CHECK(*game.move("e4") == Move{Square::E2, Square::E4, {}, {}, "e2e4", "e4"});
  CHECK(game.move("d7d5")->san == "d5");
  CHECK(game.move(Square::E4, Square::D5)->captured == PieceKind::Pawn);
  CHECK(listed(game.history(), &Move::san) == "e4 d5 exd5");
  CHECK(listed(game.legalMoves(Square::G8), &Move::uci) == "g8f6 g8h6");
  CHECK(game.pieceAt(Square::D5) == Piece{Side::White, PieceKind::Pawn});
  CHECK(!game.pieceAt(Square::E4));
  CHECK(game.turn() == Side::Black);
  CHECK(game.score() == Score{37, 37});
}

TEST_CASE("Every move that the library lists can be made in each way, and undone", "[api]") {
  for (const Rules rules : {Rules::Standard, Rules::Chess960, Rules::KingCapture}) {
    Game game = *Game::fromFen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1", rules);
    const std::string before = game.fen();
    for (const Move& move : game.legalMoves()) {
      CHECK(*Game(game).move(move.san) == move);
      CHECK(*Game(game).move(move.uci) == move);
      CHECK(*game.move(move.from, move.to, move.promotion) == move);
      CHECK(*game.undo() == move);
    }
    CHECK(game.fen() == before);
  }
}

TEST_CASE("The library castles onto the rook only in Chess960", "[api]") {
  CHECK(Game::fromFen(kKiwipete)->move("O-O")->to == Square::G1);
  CHECK(Game::fromFen(kKiwipete, Rules::Chess960)->move("O-O")->to == Square::H1);
}

TEST_CASE("The library tells of checks and of endings on the board", "[api]") {
  Game mated = after(Game(Rules::Standard), {"f3", "e5", "g4", "Qh4"});
  CHECK(mated.isInCheck());
  CHECK(mated.outcome() == Outcome{Side::Black, Reason::Checkmate});
  CHECK(mated.legalMoves().empty());
  CHECK(contains(mated.description(), "Black"));
  CHECK(contains(mated.description(Language::Korean), "흑"));
  CHECK(mated.undo()->san == "Qh4#");
  CHECK(!mated.outcome());
  CHECK(!mated.isInCheck());

  CHECK(after(Game(Rules::KingCapture), {"f3", "e5", "g4", "Qh4", "a3", "Qxe1"}).outcome() ==
        Outcome{Side::Black, Reason::KingCaptured});
  CHECK(Game::fromFen("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")->outcome() ==
        Outcome{std::nullopt, Reason::Stalemate});
}

TEST_CASE("The players can end the library's game", "[api]") {
  const Game game = after(Game(Rules::Standard), {"e4", "Nf6", "a3", "Nxe4"});
  CHECK(*Game(game).resign(Side::Black) == Outcome{Side::White, Reason::Resignation});
  CHECK(*Game(game).timeout(Side::White) == Outcome{Side::Black, Reason::Timeout});
  CHECK(*Game(game).draw() == Outcome{std::nullopt, Reason::Agreement});
  CHECK(*Game(game).end() == Outcome{Side::Black, Reason::Ended});
  CHECK(game.claims().empty());

  Game repeated =
      after(Game(Rules::Standard), {"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"});
  CHECK(repeated.claims() == std::vector{Reason::ThreefoldRepetition});
  CHECK(*repeated.draw() == Outcome{std::nullopt, Reason::ThreefoldRepetition});
  CHECK(codeFrom(repeated.move("e4")) == "wrong-phase");
  CHECK(codeFrom(repeated.undo()) == "wrong-phase");
  CHECK(codeFrom(repeated.resign(Side::White)) == "wrong-phase");
  CHECK(codeFrom(repeated.end()) == "wrong-phase");
}

TEST_CASE("The library refuses with the module's codes, and leaves the game as it was", "[api]") {
  const std::string fen = "4k3/P7/8/8/8/8/8/1N2KN2 w - - 0 1";
  Game game = *Game::fromFen(fen);
  CHECK(codeFrom(game.move("Ke3")) == "illegal-move");
  CHECK(codeFrom(game.move(Square::A7, Square::A8, PieceKind::King)) == "illegal-move");
  CHECK(codeFrom(game.move("Nd2")) == "ambiguous-move");
  CHECK(codeFrom(game.move(Square::A7, Square::A8)) == "promotion-required");
  CHECK(codeFrom(game.move("hello")) == "malformed-move");
  CHECK(codeFrom(game.move("Ke9")) == "invalid-square");
  CHECK(codeFrom(game.move(std::string(5000, 'e'))) == "too-large");
  CHECK(codeFrom(game.undo()) == "nothing-to-undo");
  CHECK(game.fen() == fen);

  CHECK(codeFrom(Game::fromFen("")) == "invalid-fen");
  CHECK(codeFrom(Game::fromFen("8/8/8/8/8/8/8/8 w - -")) == "invalid-position");
  CHECK(codeFrom(Game::fromChess960Number(960)) == "invalid-argument");
  CHECK(codeFrom(Game::fromChess960Number(-1)) == "invalid-argument");
}

TEST_CASE("The library's refusals speak English and Korean", "[api]") {
  const Error error = Game(Rules::Standard).move("Bf4").error();
  CHECK(error.code() == ErrorCode::IllegalMove);
  CHECK(error.message() == "The bishop on c1 cannot reach f4: the pawn on d2 is in the way.");
  CHECK(contains(error.message(Language::Korean), "비숍"));
}

TEST_CASE("The library survives a square that is off the board", "[api]") {
  Game game(Rules::Standard);
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
  const auto beyond = static_cast<Square>(64);
  CHECK(codeFrom(game.move(Square::E2, beyond)) == "invalid-square");
  CHECK(contains(game.move(beyond, Square::E4).error().message(), "64"));
  CHECK(!game.pieceAt(beyond));
  CHECK(game.legalMoves(beyond).empty());
  CHECK(nameOf(beyond).empty());
}

TEST_CASE("The library counts paths", "[api]") {
  const Game game = *Game::fromFen(kKiwipete);
  CHECK(*game.perft(0) == 1);
  CHECK(*game.perft(3) == 97'862);
  CHECK(codeFrom(game.perft(-1)) == "invalid-argument");
  CHECK(codeFrom(game.perft(13)) == "too-large");
}

TEST_CASE("A game that is assigned from another goes its own way", "[api]") {
  const Game first = after(Game(Rules::Standard), {"e4"});
  Game second(Rules::KingCapture);
  second = first;
  REQUIRE(second.move("e5"));
  CHECK(listed(first.history(), &Move::san) == "e4");
  CHECK(listed(second.history(), &Move::san) == "e4 e5");
}

TEST_CASE("The library's values keep their numbers and their names", "[api]") {
  const auto namesUpTo = []<class Enum>(Enum last) {
    std::string text;
    for (int index = 0; index <= static_cast<int>(last); ++index) {
      text += (index == 0 ? "" : " ") + std::string(nameOf(static_cast<Enum>(index)));
    }
    return text;
  };
  CHECK(namesUpTo(Rules::KingCapture) == "standard chess960 king-capture");
  CHECK(namesUpTo(Side::Black) == "white black");
  CHECK(namesUpTo(PieceKind::King) == "pawn knight bishop rook queen king");
  CHECK(namesUpTo(Reason::Ended) ==
        "king-captured checkmate stalemate insufficient-material threefold-repetition "
        "fivefold-repetition fifty-moves seventy-five-moves resignation agreement timeout ended");

  for (int index = 0; index < kSquareCount; ++index) {
    CHECK(*squareNamed(nameOf(static_cast<Square>(index))) == static_cast<Square>(index));
  }
  CHECK(*squareNamed("E4") == Square::E4);
  CHECK(codeFrom(squareNamed("i1")) == "invalid-square");
}

}  // namespace
}  // namespace malpan::chess
