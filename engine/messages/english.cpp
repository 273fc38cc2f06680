#include "messages/catalogue.hpp"

namespace malpan::english {

std::string_view patternFor(Cause cause) {
  switch (cause) {
    case Cause::EmptySquare: return "There is no piece on {to}. Move one of {side}'s pieces.";
    case Cause::WrongTurn: return "It is {side}'s turn, and the {piece} on {from} is {opponent}'s.";
    case Cause::SameSquare:
      return "The {piece} is already on {from}: a move goes to another square.{reach}";
    case Cause::OwnPiece:
      return "The {piece} on {from} cannot go to {to}: its own side's {other} is there.{reach}";
    case Cause::WrongWay: return "The {piece} on {from} cannot reach {to}: {way}.{reach}";
    case Cause::Blocked:
      return "The {piece} on {from} cannot reach {to}: the {other} on {at} is in the way.{reach}";
    case Cause::PawnBlocked:
      return "The pawn on {from} cannot reach {to}: the {other} on {at} blocks it, and a pawn "
             "captures only diagonally.{reach}";
    case Cause::PawnNeedsCapture:
      return "The pawn on {from} cannot reach {to}: a pawn goes diagonally only to capture, and "
             "{to} is empty.{reach}";
    case Cause::PawnTooFar:
      return "The pawn on {from} cannot reach {to}: a pawn steps one square, and two squares only "
             "from its home rank.{reach}";
    case Cause::PawnAtEnd:
      return "The pawn on {from} is on the last rank and can go no further. Move another piece.";
    case Cause::EnPassantExpired:
      return "The pawn on {from} cannot take the pawn on {at} en passant: that is possible only "
             "right after a double step.{reach}";
    case Cause::KingAttacked:
      return "The king cannot go to {to}: the {other} on {at} attacks {to}.{reach}";
    case Cause::Pinned:
      return "The {piece} on {from} cannot go to {to}: the {other} on {at} pins it to its "
             "king.{reach}";
    case Cause::StillInCheck:
      return "The {piece} on {from} cannot go to {to}: the king would still be in check from the "
             "{other} on {at}. A move from {choices} answers the check.";
    case Cause::ExposesKing:
      return "The pawn on {from} cannot capture on {to}: that would open the king to the {other} "
             "on {at}.{reach}";
    case Cause::CastlingRightLost:
      return "{side} has no right to castle on that side: it needs a king and a rook that have not "
             "moved.";
    case Cause::CastlingBlocked: return "{side} cannot castle: the {other} on {at} is in the way.";
    case Cause::CastlingInCheck:
      return "{side} cannot castle out of check: the {other} on {at} attacks the king.";
    case Cause::CastlingThroughAttack:
      return "{side} cannot castle: the {other} on {at} attacks {to}, on the king's path.";
    case Cause::NoCastlingInRules:
      return "King Capture has no castling: the king moves one square at a time.";
    case Cause::NoEnPassantInRules:
      return "The pawn on {from} cannot reach {to}: the square is empty, and King Capture has no "
             "en passant.{reach}";
    case Cause::NoPromotionInRules:
      return "King Capture has no promotion. Give just the squares: {from} {to}.";
    case Cause::NotAPromotion:
      return "Only a pawn that reaches the last rank is promoted. Give just the squares: {from} "
             "{to}.";
    case Cause::BadPromotionPiece:
      return "A pawn becomes a queen, rook, bishop or knight: q, r, b or n.";
    case Cause::PromotionRequired:
      return "The pawn must be promoted on {to}. Add q, r, b or n, as in `move {from} {to} q`.";
    case Cause::OffBoard: return "{input} is not a square. Squares run from a1 to h8.";
    case Cause::MalformedMove:
      return "{input} is not a move. Write one as e2 e4, e2e4, Nf3 or O-O.";
    case Cause::UnknownPiece:
      return "{input} is not a piece. After two squares comes only a promotion: q, r, b or n.";
    case Cause::NoSuchPiece:
      return "It is {side}'s turn, and {side} has no {kind}. `moves` lists the legal moves.";
    case Cause::NoPieceReaches:
      return "It is {side}'s turn, and none of its {kind}s can reach {to}. `moves` lists the legal "
             "moves.";
    case Cause::NoPieceFits: return "{side} has no {kind} where that move starts.";
    case Cause::AmbiguousMove: return "More than one move fits. Write {choices}.";
    case Cause::NoMoveLeft: return "The game has ended before this move: {side} has none to make.";
    case Cause::FenFieldCount:
      return "A FEN has 4 to 6 fields, not {number}: pieces, side to move, castling, en passant "
             "and two optional counters, as in `4k3/8/8/8/8/8/8/R3K3 w Q - 0 1`.";
    case Cause::FenRankCount: return "A FEN has 8 ranks with / between them, not {number}.";
    case Cause::FenRankLength: return "Rank {text} of the FEN must have 8 squares, not {number}.";
    case Cause::FenPiece:
      return "{input} in rank {text} of the FEN is not a piece. Use KQRBNP for White, kqrbnp for "
             "Black and 1 to 8 for empty squares.";
    case Cause::FenSide: return "The FEN's side to move must be w or b, not {input}.";
    case Cause::FenCastling:
      return "The FEN's castling rights must be - or up to four different letters (KQkq, or the "
             "rooks' files), not {input}.";
    case Cause::FenEnPassant:
      return "The FEN's en passant field must be - or a square, not {input}.";
    case Cause::FenCounter:
      return "The FEN's move counters must be whole numbers from 0 to {number}, not {input}.";
    case Cause::InvalidPosition: return "That position cannot be played.";
    case Cause::KingCount: return "{side} must have one king, not {number}.";
    case Cause::AdjacentKings: return "The kings on {from} and {at} are adjacent.";
    case Cause::TooManyMen: return "{side} has too many pieces: {number}, where 16 is the most.";
    case Cause::TooManyPawns: return "{side} has too many pawns: {number}, where 8 is the most.";
    case Cause::TooManyPromoted:
      return "{side} has too many pieces: each extra queen, rook, bishop or knight needs a missing "
             "pawn.";
    case Cause::PawnOnFirstRank: return "{side}'s pawn on {from} is on its own first rank.";
    case Cause::PawnOnLastRank: return "{side}'s pawn on {from} is on the last rank, unpromoted.";
    case Cause::OpponentInCheck:
      return "{side} is in check from the {other} on {at}, but it is {opponent}'s turn.";
    case Cause::CastlingDropped:
      return "{side}'s castling right ({text}) was dropped: the king and a rook are not in place "
             "for it.";
    case Cause::CastlingIgnored:
      return "The castling rights were dropped: King Capture has no castling.";
    case Cause::EnPassantDropped:
      return "The en passant square {to} was dropped: no pawn can just have stepped over it.";
    case Cause::EnPassantIgnored:
      return "The en passant square {to} was dropped: King Capture has no en passant.";
    case Cause::NotStarted: return "No game has begun. Begin one with `start`.";
    case Cause::StillPlaying:
      return "A game is being played. Finish it with `end` or `resign` first.";
    case Cause::GameOver: return "The game is over. Begin another with `start`.";
    case Cause::EndedByPlayers:
      return "No move ended this game, so `undo` cannot reopen it. Begin another with `start`.";
    case Cause::NothingToUndo: return "There is no move to take back. Make one first.";
    case Cause::ComputerToMove: return "It is the computer's turn. Wait for its move.";
    case Cause::HintOutOfTurn: return "A hint is given on your turn. Wait for the computer's move.";
    case Cause::ComputerNeverResigns:
      return "The computer plays {side} and does not resign. `resign` gives up for you.";
    case Cause::NoSearchPending:
      return "The game is not waiting for a search. pendingSearch() tells when it is.";
    case Cause::SearchRunning: return "A search is running. Start another after it has returned.";
    case Cause::EmptyCommand: return "The command is empty. `help` lists the commands.";
    case Cause::UnknownCommand:
      return "{input} is neither a command nor a move. `help` lists the commands.";
    case Cause::CommandInHangul:
      return "{input} is neither a command nor a move: they are typed in Latin letters. Switch the "
             "keyboard from Korean, and `help` lists the commands.";
    case Cause::WrongArguments: return "Wrong number of arguments. Write `{text}`.";
    case Cause::QuitOutsideTerminal:
      return "`quit` works only in the terminal. `end` stops a game.";
    case Cause::UnknownRules: return "{input} is not a rule set. Choose {choices}.";
    case Cause::UnknownSide: return "{input} is not a side. Choose {choices}.";
    case Cause::UnknownLanguage: return "{input} is not a language of Malpan. Choose en or ko.";
    case Cause::UnknownOption: return "{input} is not an option here. Use {choices}.";
    case Cause::BadStartNumber: return "A Chess960 start is a whole number from 0 to 959.";
    case Cause::MisplacedStartNumber:
      return "A start number goes only with chess960, and not with a FEN.";
    case Cause::BadLevel:
      return "A level is a whole number from 1 to {number}, as in `start standard vs 3`.";
    case Cause::MisplacedSide:
      return "A side is chosen only against the computer, as in `start standard vs 3 as black`.";
    case Cause::BadLimit: return "{text} must be a whole number, {number} or more.";
    case Cause::LimitTooLarge: return "{text} can be at most {choices}.";
    case Cause::TooManyMoves: return "The list of moves is too long: at most {number} are read.";
    case Cause::BadDepth: return "The depth must be a whole number from 0 to {number}.";
    case Cause::DepthTooLarge: return "The depth can be at most {number}.";
    case Cause::TextTooLarge: return "The text is too long: at most {number} bytes are read.";
    case Cause::OutOfMemory: return "There is not enough memory for {number} MB more.";
    case Cause::WrongType: return "An argument is missing or of the wrong type. Expected {text}.";
    case Cause::PassInCheck: return "{side} is in check, and so cannot pass with a null move.";
    case Cause::UnreadableFile: return "The file {input} cannot be read: {text}.";
    case Cause::FileTooLarge:
      return "The file is too large: at most {number} MB are read. Split it into smaller ones.";
    case Cause::TooManyGames:
      return "At most {number} games of a file are read. Split it into smaller ones.";
    case Cause::TooManyTags: return "A game can have at most {number} tags.";
    case Cause::NotText:
      return "This is not a text file. Unpack it, or export the games from their program as PGN.";
    case Cause::NoGameInText: return "The text holds no game.";
    case Cause::BadTag:
      return "{input} is not a tag. Write one on a single line, as [White \"Kim\"].";
    case Cause::BadTagName:
      return "{input} cannot be set. A tag's name has only letters, digits and _, and FEN, SetUp "
             "and Variant follow from the game.";
    case Cause::UnknownVariant:
      return "The variant {input} is not played here. Malpan reads standard chess, Chess960 and "
             "King Capture.";
    case Cause::NotMovetext:
      return "{input} is not a move. Write one as e4, Nf3 or O-O, and put any other words between "
             "curly braces.";
    case Cause::ForeignPiece:
      return "{input} seems to use the piece letters of another language. Export the game with the "
             "English ones: K, Q, R, B and N.";
    case Cause::UnclosedComment: return "The comment that begins here has no closing brace.";
    case Cause::UnclosedVariation: return "The variation that begins here has no closing ).";
    case Cause::UnopenedVariation: return "This ) closes no variation.";
    case Cause::VariationBeforeMove:
      return "A variation must come after the move that it replaces.";
    case Cause::MissingStart:
      return "The moves begin at number {number}, but no FEN tag gives the position there.";
    case Cause::NumberedAgain:
      return "The numbers go back to 1 where {text} is due. Begin another game on a new line.";
    case Cause::NumberOutOfStep:
      return "This move is numbered {number} where {text} is due. A move may be missing.";
    case Cause::ResultsDiffer:
      return "The moves end with {input}, but the Result tag says {text}. The tag is kept.";
    case Cause::NestedTooDeep: return "Variations can be nested at most {number} deep.";
    case Cause::LineTooLong: return "A game can be at most {number} plies long.";
    case Cause::TreeTooLarge:
      return "A game can hold at most {number} moves, its variations included.";
    case Cause::NoSuchNode: return "The tree has no node with that id. It may have been removed.";
    case Cause::BadAnnotation: return "That is not a value that {text} can have.";
    case Cause::FriendToMove:
      return "It is your friend's turn. Send them the link, and open the one that they send back.";
    case Cause::NotWithFriend:
      return "Against a friend by link there is no clock, and you can only move, take back your "
             "last move, claim a draw or resign.";
    case Cause::NoClock:
      return "This game has no clock. Begin one that has, as in `start standard clock 5+3`.";
    case Cause::BadSavedGame: return "The saved game is damaged: its {text} cannot be right.";
    case Cause::BadSavedReview: return "The saved review is damaged, or is of other moves.";
    case Cause::BadTimeControl:
      return "{input} is not a time control. Give minutes, then seconds of increment, each up to "
             "{number}: 5+3, or 5+3/1+0 for time odds.";
    case Cause::NotANetwork: return "This is not a network that this release can read.";
    case Cause::DamagedNetwork: return "The network is damaged or cut short.";
    case Cause::Disposed: return "This object has been disposed of. Make another.";
    case Cause::Stopped: return "The work was stopped before its end.";
  }
  return {};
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
    case Phrase::DrawByThreefold: return "Draw by threefold repetition.";
    case Phrase::DrawByFivefold: return "Draw by fivefold repetition.";
    case Phrase::DrawByFiftyMoves: return "Draw by the fifty-move rule.";
    case Phrase::DrawBySeventyFiveMoves: return "Draw by the seventy-five-move rule.";
    case Phrase::DrawByAgreement: return "Draw by agreement.";
    case Phrase::DrawOnTime:
      return "Draw: time ran out, but the other side has too little material to win.";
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
             "malpan pgn FILE                            Read games; - is standard input\n"
             "malpan review FILE                         Print them again, reviewed\n"
             "malpan uci                                 Be an engine for a chess GUI\n"
             "malpan bench                               Time a fixed search\n"
             "RULES is king-capture, standard or chess960.";
  }
  return {};
}

}  // namespace malpan::english
