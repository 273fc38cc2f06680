#include <array>

#include "messages/catalogue.hpp"

namespace malpan::english {

std::span<const Message> errorMessages() {
  static constexpr auto kMessages = std::to_array<Message>({
      {"emptySquare", "There is no piece on {to}. Move one of {side}'s pieces."},
      {"wrongTurn", "It is {side}'s turn, and the {piece} on {from} is {opponent}'s."},
      {"sameSquare", "The {piece} is already on {from}: a move goes to another square.{reach}"},
      {"ownPiece",
       "The {piece} on {from} cannot go to {to}: its own side's {other} is there.{reach}"},
      {"wrongWay", "The {piece} on {from} cannot reach {to}: {way}.{reach}"},
      {"blocked",
       "The {piece} on {from} cannot reach {to}: the {other} on {at} is in the way.{reach}"},
      {"pawnBlocked",
       "The pawn on {from} cannot reach {to}: the {other} on {at} blocks it, and a pawn "
       "captures only diagonally.{reach}"},
      {"pawnNeedsCapture",
       "The pawn on {from} cannot reach {to}: a pawn goes diagonally only to capture, and "
       "{to} is empty.{reach}"},
      {"pawnTooFar",
       "The pawn on {from} cannot reach {to}: a pawn steps one square, and two squares only "
       "from its home rank.{reach}"},
      {"pawnAtEnd",
       "The pawn on {from} is on the last rank and can go no further. Move another piece."},
      {"enPassantExpired",
       "The pawn on {from} cannot take the pawn on {at} en passant: that is possible only "
       "right after a double step.{reach}"},
      {"kingAttacked", "The king cannot go to {to}: the {other} on {at} attacks {to}.{reach}"},
      {"pinned",
       "The {piece} on {from} cannot go to {to}: the {other} on {at} pins it to its "
       "king.{reach}"},
      {"stillInCheck",
       "The {piece} on {from} cannot go to {to}: the king would still be in check from the "
       "{other} on {at}. A move from {choices} answers the check."},
      {"exposesKing",
       "The pawn on {from} cannot capture on {to}: that would open the king to the {other} "
       "on {at}.{reach}"},
      {"castlingRightLost",
       "{side} has no right to castle on that side: it needs a king and a rook that have not "
       "moved."},
      {"castlingBlocked", "{side} cannot castle: the {other} on {at} is in the way."},
      {"castlingInCheck",
       "{side} cannot castle out of check: the {other} on {at} attacks the king."},
      {"castlingThroughAttack",
       "{side} cannot castle: the {other} on {at} attacks {to}, on the king's path."},
      {"noCastlingInRules", "King Capture has no castling: the king moves one square at a time."},
      {"noEnPassantInRules",
       "The pawn on {from} cannot reach {to}: the square is empty, and King Capture has no "
       "en passant.{reach}"},
      {"noPromotionInRules", "King Capture has no promotion. Give just the squares: {from} {to}."},
      {"notAPromotion",
       "Only a pawn that reaches the last rank is promoted. Give just the squares: {from} "
       "{to}."},
      {"badPromotionPiece", "A pawn becomes a queen, rook, bishop or knight: q, r, b or n."},
      {"promotionRequired",
       "The pawn must be promoted on {to}. Add q, r, b or n, as in `move {from} {to} q`."},
      {"offBoard", "{input} is not a square. Squares run from a1 to h8."},
      {"malformedMove", "{input} is not a move. Write one as e2 e4, e2e4, Nf3 or O-O."},
      {"unknownPiece",
       "{input} is not a piece. After two squares comes only a promotion: q, r, b or n."},
      {"noSuchPiece",
       "It is {side}'s turn, and {side} has no {kind}. `moves` lists the legal moves."},
      {"noPieceReaches",
       "It is {side}'s turn, and none of its {kind}s can reach {to}. `moves` lists the legal "
       "moves."},
      {"noPieceFits", "{side} has no {kind} where that move starts."},
      {"ambiguousMove", "More than one move fits. Write {choices}."},
      {"noMoveLeft", "The game has ended before this move: {side} has none to make."},
      {"fenFieldCount",
       "A FEN has 4 to 6 fields, not {number}: pieces, side to move, castling, en passant "
       "and two optional counters, as in `4k3/8/8/8/8/8/8/R3K3 w Q - 0 1`."},
      {"fenRankCount", "A FEN has 8 ranks with / between them, not {number}."},
      {"fenRankLength", "Rank {text} of the FEN must have 8 squares, not {number}."},
      {"fenPiece",
       "{input} in rank {text} of the FEN is not a piece. Use KQRBNP for White, kqrbnp for "
       "Black and 1 to 8 for empty squares."},
      {"fenSide", "The FEN's side to move must be w or b, not {input}."},
      {"fenCastling",
       "The FEN's castling rights must be - or up to four different letters (KQkq, or the "
       "rooks' files), not {input}."},
      {"fenEnPassant", "The FEN's en passant field must be - or a square, not {input}."},
      {"fenCounter",
       "The FEN's move counters must be whole numbers from 0 to {number}, not {input}."},
      {"invalidPosition", "That position cannot be played."},
      {"kingCount", "{side} must have one king, not {number}."},
      {"adjacentKings", "The kings on {from} and {at} are adjacent."},
      {"tooManyPieces", "{side} has too many pieces: {number}, where 16 is the most."},
      {"tooManyPawns", "{side} has too many pawns: {number}, where 8 is the most."},
      {"tooManyPromoted",
       "{side} has too many pieces: each extra queen, rook, bishop or knight needs a missing "
       "pawn."},
      {"pawnOnFirstRank", "{side}'s pawn on {from} is on its own first rank."},
      {"pawnOnLastRank", "{side}'s pawn on {from} is on the last rank, unpromoted."},
      {"opponentInCheck",
       "{side} is in check from the {other} on {at}, but it is {opponent}'s turn."},
      {"impossibleCheck",
       "{side} is in check from {text}, and no move could have given that check."},
      {"castlingDropped",
       "{side}'s castling right ({text}) was dropped: the king and a rook are not in place "
       "for it."},
      {"castlingIgnored", "The castling rights were dropped: King Capture has no castling."},
      {"enPassantDropped",
       "The en passant square {to} was dropped: no pawn can just have stepped over it."},
      {"enPassantIgnored",
       "The en passant square {to} was dropped: King Capture has no en passant."},
      {"notStarted", "No game has begun. Begin one with `start`."},
      {"stillPlaying", "A game is being played. Finish it with `end` or `resign` first."},
      {"gameOver", "The game is over. Begin another with `start`."},
      {"endedByPlayers",
       "No move ended this game, so `undo` cannot reopen it. Begin another with `start`."},
      {"nothingToUndo", "There is no move to take back. Make one first."},
      {"computerToMove", "It is the computer's turn. Wait for its move."},
      {"hintOutOfTurn", "A hint is given on your turn. Wait for the computer's move."},
      {"computerNeverResigns",
       "The computer plays {side} and does not resign. `resign` gives up for you."},
      {"noSearchPending",
       "The game is not waiting for a search. pendingSearch() tells when it is."},
      {"searchRunning", "A search is running. Start another after it has returned."},
      {"emptyCommand", "The command is empty. `help` lists the commands."},
      {"unknownCommand", "{input} is neither a command nor a move. `help` lists the commands."},
      {"commandInHangul",
       "{input} is neither a command nor a move: they are typed in Latin letters. Switch the "
       "keyboard from Korean, and `help` lists the commands."},
      {"wrongArguments", "Wrong number of arguments. Write `{text}`."},
      {"quitOutsideTerminal", "`quit` works only in the terminal. `end` stops a game."},
      {"unknownRules", "{input} is not a rule set. Choose {choices}."},
      {"unknownSide", "{input} is not a side. Choose {choices}."},
      {"unknownLanguage", "{input} is not a language of Malpan. Choose en or ko."},
      {"unknownOption", "{input} is not an option here. Use {choices}."},
      {"badStartNumber", "A Chess960 start is a whole number from 0 to 959."},
      {"misplacedStartNumber", "A start number goes only with chess960, and not with a FEN."},
      {"badLevel", "A level is a whole number from 1 to {number}, as in `start standard vs 3`."},
      {"misplacedSide",
       "A side is chosen only against the computer, as in `start standard vs 3 as black`."},
      {"badLimit", "{text} must be a whole number, {number} or more."},
      {"limitTooLarge", "{text} can be at most {choices}."},
      {"tooManyMoves", "The list of moves is too long: at most {number} are read."},
      {"badDepth", "The depth must be a whole number from 0 to {number}."},
      {"depthTooLarge", "The depth can be at most {number}."},
      {"textTooLarge", "The text is too long: at most {number} bytes are read."},
      {"outOfMemory", "There is not enough memory for {number} MB more."},
      {"wrongType", "An argument is missing or of the wrong type. Expected {text}."},
      {"passInCheck", "{side} is in check, and so cannot pass with a null move."},
      {"unreadableFile", "The file {input} cannot be read: {text}."},
      {"gameTooLarge", "A game can be at most {number} MB of PGN. Shorten its comments."},
      {"unknownEncoding",
       "{input} is not an encoding that can be read. Name one such as utf-8, windows-1251 or "
       "euc-kr."},
      {"detectorUnavailable",
       "The part that finds a file's encoding could not be loaded. Try again online, or choose the "
       "encoding."},
      {"encodingNotFound", "The file is not UTF-8. Name its encoding with --encoding."},
      {"encodingGuessed", "The file is read as {text}. If names look wrong, use --encoding."},
      {"tooManyTags", "A game can have at most {number} tags besides the standard ones."},
      {"notText",
       "This is not a text file. Unpack it, or export the games from their program as PGN. If it "
       "is UTF-16, choose that encoding."},
      {"noGameInText", "The text holds no game."},
      {"badTag", "{input} is not a tag. Write one on a single line, as [White \"Kim\"]."},
      {"badTagName",
       "{input} cannot be set. A tag's name has only letters, digits and _, and FEN, SetUp "
       "and Variant follow from the game."},
      {"unknownVariant",
       "The variant {input} is not played here. Malpan reads standard chess, Chess960 and "
       "King Capture."},
      {"notMovetext",
       "{input} is not a move. Write one as e4, Nf3 or O-O, and put any other words between "
       "curly braces."},
      {"foreignPiece",
       "{input} has a piece letter that is unknown, or of another language than the game's. Export "
       "the game with the English ones: K, Q, R, B and N."},
      {"ambiguousAlphabet",
       "The piece letters give different games in two languages. Export the game with the English "
       "ones: K, Q, R, B and N."},
      {"unclosedComment", "The comment that begins here has no closing brace."},
      {"unclosedVariation", "The variation that begins here has no closing )."},
      {"unopenedVariation", "This ) closes no variation."},
      {"variationBeforeMove", "A variation must come after the move that it replaces."},
      {"missingStart",
       "The moves begin at number {number}, but no FEN tag gives the position there."},
      {"numberedAgain",
       "The numbers go back to 1 where {text} is due. Begin another game on a new line."},
      {"numberOutOfStep",
       "This move is numbered {number} where {text} is due. A move may be missing."},
      {"resultsDiffer",
       "The moves end with {input}, but the Result tag says {text}. The tag is kept."},
      {"variationDropped", "A variation is dropped from here, and kept as a comment."},
      {"lastMoveDropped",
       "The last move is dropped, and kept as a comment: {input} is illegal. An electronic board "
       "records such a move when the kings are put in the centre."},
      {"cutOff", "The text ends before the game's result. It may have been cut off."},
      {"badDate", "The date {input} is not a real year.month.day. It is kept as it is."},
      {"nestedTooDeep", "Variations can be nested at most {number} deep."},
      {"lineTooLong", "A game can be at most {number} plies long."},
      {"treeTooLarge", "A game can hold at most {number} moves, its variations included."},
      {"noSuchNode", "The tree has no node with that id. It may have been removed."},
      {"badAnnotation", "That is not a value that {text} can have."},
      {"friendToMove",
       "It is your friend's turn. Send them the link, and open the one that they send back."},
      {"notWithFriend",
       "Against a friend by link there is no clock, and you can only move, take back your "
       "last move, claim a draw or resign."},
      {"noClock", "This game has no clock. Begin one that has, as in `start standard clock 5+3`."},
      {"badSavedGame", "The saved game is damaged: its {text} cannot be right."},
      {"badSavedReview", "The saved review is damaged, or is of other moves."},
      {"badTimeControl",
       "{input} is not a time control. Give minutes, then seconds of increment, each up to "
       "{number}: 5+3, or 5+3/1+0 for time odds."},
      {"notANetwork", "This is not a network that this release can read."},
      {"damagedNetwork", "The network is damaged or cut short."},
      {"disposed", "This object has been disposed of. Make another."},
      {"stopped", "The work was stopped before its end."},
  });
  return kMessages;
}

std::string_view patternFor(Phrase phrase) {
  switch (phrase) {
    case Phrase::White: return "White";
    case Phrase::Black: return "Black";
    case Phrase::Pawn: return "pawn";
    case Phrase::Knight: return "knight";
    case Phrase::Bishop: return "bishop";
    case Phrase::Rook: return "rook";
    case Phrase::Queen: return "queen";
    case Phrase::King: return "king";
    case Phrase::PawnWay:
      return "a pawn steps straight ahead, and captures one square diagonally ahead";
    case Phrase::KnightWay: return "a knight moves two squares one way and one across";
    case Phrase::BishopWay: return "a bishop moves along diagonals";
    case Phrase::RookWay: return "a rook moves along files and ranks";
    case Phrase::QueenWay: return "a queen moves along files, ranks and diagonals";
    case Phrase::KingWay: return "a king moves one square at a time";
    case Phrase::Or: return " or ";
    case Phrase::Reach: return " It can go to {text}.";
    case Phrase::InList: return "Move {number} of the list:";
    case Phrase::InText: return "Game {number}, line {text}, column {choices}:";
    case Phrase::DidYouMean: return "Did you mean {choices}?";
    case Phrase::KingCaptureRules:
      return "King Capture. Take the king to win; there is no castling, en passant or promotion.";
    case Phrase::StandardRules: return "Standard chess. Checkmate wins.";
    case Phrase::Chess960Rules: return "Chess960. Standard chess from one of 960 starts.";
    case Phrase::RulesInForce: return "Rules: {text}";
    case Phrase::RulesOfBareStart: return "Rules, unless `start` names others: {text}";
    case Phrase::NewGame: return "New game: {text}";
    case Phrase::StandardHint: return "For standard chess, use `start standard`.";
    case Phrase::StartNumber: return "This is start {number}.";
    case Phrase::Opponents: return "You are {opponent}, against the computer at level {number}.";
    case Phrase::Warning: return "Warning: {text}";
    case Phrase::Moves: return "{side} {piece} from {from} to {to}.";
    case Phrase::Passes: return "{side} passes.";
    case Phrase::Captures: return "{side} {piece} on {from} takes the {other} on {at}.";
    case Phrase::CapturesEnPassant:
      return "{side} pawn from {from} to {to} takes the pawn on {at} en passant.";
    case Phrase::Promotes: return "It becomes a {kind}.";
    case Phrase::CastlesKingside: return "{side} castles kingside.";
    case Phrase::CastlesQueenside: return "{side} castles queenside.";
    case Phrase::ComputerPlays: return "The computer plays {text}.";
    case Phrase::ComputerClaims: return "The computer claims a draw.";
    case Phrase::DrawOffered: return "You offer a draw.";
    case Phrase::DrawAccepted: return "The computer accepts the draw.";
    case Phrase::DrawDeclinedAhead: return "The computer declines the draw: it likes its position.";
    case Phrase::DrawDeclinedEarly:
      return "The computer declines the draw: there is plenty of play left.";
    case Phrase::SeekingHint: return "Looking for a hint…";
    case Phrase::HintPiece: return "Hint: move the {piece} on {from}.";
    case Phrase::HintMove: return "Hint: {text}, the {piece} from {from} to {to}.";
    case Phrase::NextGame: return "Next: `rematch`, or level {number} with `{text}`.";
    case Phrase::TookBack: return "Took back {text}.";
    case Phrase::NotBegun: return "No game has begun.";
    case Phrase::ToMove: return "{side} to move.";
    case Phrase::YourMove: return "Your move.";
    case Phrase::WithFriend: return "You are {opponent}, against a friend.";
    case Phrase::FriendsMove: return "Your friend's move.";
    case Phrase::Clocks: return "Clocks: {text}";
    case Phrase::Paused: return "Paused.";
    case Phrase::Thinking: return "The computer is thinking…";
    case Phrase::InCheck: return "{side} is in check.";
    case Phrase::KingLeftAttacked: return "{opponent}'s king can be captured.";
    case Phrase::CanClaimRepetition:
      return "The position has stood three times: a draw can be claimed.";
    case Phrase::CanClaimFiftyMoves:
      return "Fifty moves have passed with no capture or pawn move: a draw can be claimed.";
    case Phrase::LegalMoves: return "Legal moves: {text}";
    case Phrase::NoMovesFromSquare: return "{side} has no move from {to}.";
    case Phrase::ScoreLine: return "{side}: {text}";
    case Phrase::ScoresLevel: return "The scores are level.";
    case Phrase::Leads: return "{side} leads by {text}.";
    case Phrase::WinsByKingCapture: return "{side} wins: the king is captured.";
    case Phrase::WinsByCheckmate: return "{side} wins by checkmate.";
    case Phrase::WinsByResignation: return "{side} wins: {opponent} resigned.";
    case Phrase::WinsOnTime: return "{side} wins on time.";
    case Phrase::WinsOnScore: return "{side} wins on score.";
    case Phrase::DrawByStalemate: return "Draw by stalemate.";
    case Phrase::DrawByMaterial: return "Draw by insufficient material.";
    case Phrase::DrawByDeadPosition: return "Draw by dead position: neither side can ever mate.";
    case Phrase::DrawByThreefold: return "Draw by threefold repetition.";
    case Phrase::DrawByFivefold: return "Draw by fivefold repetition.";
    case Phrase::DrawByFiftyMoves: return "Draw by the fifty-move rule.";
    case Phrase::DrawBySeventyFiveMoves: return "Draw by the seventy-five-move rule.";
    case Phrase::DrawByAgreement: return "Draw by agreement.";
    case Phrase::DrawOnTime: return "Draw: time ran out, but the other side has no way to win.";
    case Phrase::DrawOnScore: return "Draw: the scores are level.";
    case Phrase::Inaccuracy: return "Inaccuracy.";
    case Phrase::Mistake: return "Mistake.";
    case Phrase::Blunder: return "Blunder.";
    case Phrase::BestWas: return "{text} was best.";
    case Phrase::AllowsMate: return "{text} allows mate in {number}: {choices}.";
    case Phrase::MissesMate: return "{text} misses mate in {number}: {choices}.";
    case Phrase::AllowsBackRank: return "{text} allows a back-rank mate in {number}: {choices}.";
    case Phrase::MissesBackRank: return "{text} misses a back-rank mate in {number}: {choices}.";
    case Phrase::HangsKing: return "{text} leaves the king on {at} to be taken: {choices}.";
    case Phrase::MissesKing: return "{text} misses {choices}, which takes the king on {at}.";
    case Phrase::AllowsHunt: return "{text} leaves the king no escape: {choices}.";
    case Phrase::MissesHunt: return "{text} misses a way to win the king: {choices}.";
    case Phrase::Stalemates:
      return "{text} is stalemate: the other side has no move, so the game is drawn.";
    case Phrase::AllowsStalemate: return "{text} allows a draw by stalemate: {choices}.";
    case Phrase::HangsPiece:
      return "{text} leaves the {other} on {at} undefended: {choices} wins it.";
    case Phrase::OffersPiece:
      return "{text} puts the {other} on {at}, where {choices} wins it for nothing.";
    case Phrase::MissesPiece:
      return "{text} misses {choices}, which wins the undefended {other} on {at}.";
    case Phrase::HangsToLesser:
      return "{text} leaves the {other} on {at} to be taken: {choices} wins it for a {piece}.";
    case Phrase::MissesByLesser:
      return "{text} misses {choices}, which wins the {other} on {at} for a {piece}.";
    case Phrase::Allows: return "{text} allows {choices}.";
    case Phrase::Misses: return "{text} misses {choices}.";
    case Phrase::Forks: return "The {piece} forks the {other} and the {kind}, and {text}";
    case Phrase::Pins: return "The {other} on {at} is pinned to the {kind}, and {text}";
    case Phrase::Skewers:
      return "The {piece} skewers the {other} and the {kind} behind it, and {text}";
    case Phrase::Uncovers: return "That uncovers the {piece}'s attack on the {other}, and {text}";
    case Phrase::Queens: return "A pawn promotes on {at}, and {text}";
    case Phrase::Trades: return "In the trade on {at}, {text}";
    case Phrase::Within: return "Within {number} moves, {text}";
    case Phrase::WinsMen: return "{side} wins {text}.";
    case Phrase::WinsMenFor: return "{side} gets {text} for {choices}.";
    case Phrase::WinsPoints: return "{side} gains {number} points of material.";
    case Phrase::WouldWinMen: return "{side} would win {text}.";
    case Phrase::WouldWinMenFor: return "{side} would get {text} for {choices}.";
    case Phrase::WouldWinPoints: return "{side} would gain {number} points of material.";
    case Phrase::OneMan: return "a {kind}";
    case Phrase::SeveralMen: return "{number} {kind}s";
    case Phrase::Both: return "{text} and {choices}";
    case Phrase::HelpStart: return "Begin a game";
    case Phrase::HelpMove: return "Move a piece";
    case Phrase::HelpStatus: return "Scores and who leads";
    case Phrase::HelpEnd: return "Stop; best score wins";
    case Phrase::HelpMoves: return "List the legal moves";
    case Phrase::HelpUndo: return "Take back a move";
    case Phrase::HelpHint: return "The piece, then the move";
    case Phrase::HelpResign: return "Give up";
    case Phrase::HelpDraw: return "Offer, agree or claim";
    case Phrase::HelpRematch: return "Again, colours swapped";
    case Phrase::HelpPause: return "Stop the clocks";
    case Phrase::HelpResume: return "Let the clocks go on";
    case Phrase::HelpBoard: return "Print the board";
    case Phrase::HelpFen: return "Print the position";
    case Phrase::HelpPgn: return "Print the game";
    case Phrase::HelpHelp: return "Print this list";
    case Phrase::HelpQuit: return "Leave";
    case Phrase::HelpFooter:
      return "RULES is king-capture, standard or chess960 [0-959]. vs plays the computer: LEVEL is "
             "1 to 12, and SIDE is white, black or random. TIME is minutes and increment: 5+3. A "
             "move also works alone: e2e4, Nf3, O-O.";
    case Phrase::ProgramUsage:
      return "malpan [--rules RULES] [--lang en|ko]      Play in the console\n"
             "malpan perft DEPTH [FEN] [--rules RULES]   Count move sequences\n"
             "malpan pgn FILE [--encoding NAME]          Read games; - is standard input\n"
             "malpan review FILE [--encoding NAME]       Print them again, reviewed\n"
             "malpan uci                                 Be an engine for a chess GUI\n"
             "malpan bench                               Time a fixed search\n"
             "RULES is king-capture, standard or chess960.";
  }
  return {};
}

}  // namespace malpan::english
