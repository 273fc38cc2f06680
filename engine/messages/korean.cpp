#include <array>

#include "messages/catalogue.hpp"

// Model-written. "{piece:은}" takes whichever of 은 and 는 suits the word; see particles.hpp.
namespace malpan::korean {

std::span<const Message> errorMessages() {
  static constexpr auto kMessages = std::to_array<Message>({
      {"emptySquare", "{to}에는 기물이 없습니다. {side}의 기물을 움직이세요."},
      {"wrongTurn", "지금은 {side}의 차례인데, {from}의 {piece:은} {opponent}의 기물입니다."},
      {"sameSquare", "{piece:은} 이미 {from}에 있습니다. 다른 칸으로 움직여야 합니다.{reach}"},
      {"ownPiece",
       "{from}의 {piece:은} {to:로} 갈 수 없습니다. 같은 편 {other:이} 있습니다.{reach}"},
      {"wrongWay", "{from}의 {piece:은} {to:로} 갈 수 없습니다. {way}.{reach}"},
      {"blocked",
       "{from}의 {piece:은} {to:로} 갈 수 없습니다. {at}의 {other:이} 길을 막고 "
       "있습니다.{reach}"},
      {"pawnBlocked",
       "{from}의 폰은 {to:로} 갈 수 없습니다. {at}의 {other:이} 막고 있고, 폰은 대각선으로만 "
       "잡습니다.{reach}"},
      {"pawnNeedsCapture",
       "{from}의 폰은 {to:로} 갈 수 없습니다. 폰은 잡을 때만 대각선으로 가는데 {to:은} 비어 "
       "있습니다.{reach}"},
      {"pawnTooFar",
       "{from}의 폰은 {to:로} 갈 수 없습니다. 폰은 한 칸씩 가고, 처음 자리에서만 두 칸을 "
       "갑니다.{reach}"},
      {"pawnAtEnd", "{from}의 폰은 마지막 랭크에 있어 더 갈 수 없습니다. 다른 기물을 움직이세요."},
      {"enPassantExpired",
       "{from}의 폰은 {at}의 폰을 앙파상으로 잡을 수 없습니다. 앙파상은 상대 폰이 두 칸 "
       "전진한 직후에만 가능합니다.{reach}"},
      {"kingAttacked",
       "킹은 {to:로} 갈 수 없습니다. {at}의 {other:이} {to:을} 공격하고 있습니다.{reach}"},
      {"pinned",
       "{from}의 {piece:은} {to:로} 갈 수 없습니다. {at}의 {other} 때문에 핀에 걸려 있어, "
       "비키면 킹이 공격받습니다.{reach}"},
      {"stillInCheck",
       "{from}의 {piece:은} {to:로} 갈 수 없습니다. 킹이 여전히 {at}의 {other}에게 체크를 "
       "당합니다. {choices}의 기물로 체크를 벗어날 수 있습니다."},
      {"exposesKing",
       "{from}의 폰은 {to}에서 잡을 수 없습니다. 킹이 {at}의 {other}에게 노출됩니다.{reach}"},
      {"castlingRightLost",
       "{side:은} 그쪽으로 캐슬링할 권리가 없습니다. 킹과 룩이 한 번도 움직이지 않았어야 "
       "합니다."},
      {"castlingBlocked", "{side:은} 캐슬링할 수 없습니다. {at}의 {other:이} 길을 막고 있습니다."},
      {"castlingInCheck",
       "체크 중에는 캐슬링할 수 없습니다. {at}의 {other:이} {side}의 킹을 공격하고 있습니다."},
      {"castlingThroughAttack",
       "{side:은} 캐슬링할 수 없습니다. {at}의 {other:이} 킹이 지나갈 {to:을} 공격하고 "
       "있습니다."},
      {"noCastlingInRules", "킹 잡기에는 캐슬링이 없습니다. 킹은 한 칸씩만 움직입니다."},
      {"noEnPassantInRules",
       "{from}의 폰은 {to:로} 갈 수 없습니다. 빈 칸이고, 킹 잡기에는 앙파상이 "
       "없습니다.{reach}"},
      {"noPromotionInRules", "킹 잡기에는 프로모션이 없습니다. {from} {to}처럼 칸만 적으세요."},
      {"notAPromotion", "마지막 랭크에 닿은 폰만 프로모션합니다. {from} {to}처럼 칸만 적으세요."},
      {"badPromotionPiece", "폰은 퀸, 룩, 비숍, 나이트(q, r, b, n) 중 하나로만 프로모션합니다."},
      {"promotionRequired",
       "폰은 {to}에서 프로모션해야 합니다. `move {from} {to} q`처럼 q, r, b, n 중 하나를 "
       "덧붙이세요."},
      {"offBoard", "{input}: 판에 없는 칸입니다. 칸은 a1부터 h8까지입니다."},
      {"malformedMove", "{input}: 수로 읽을 수 없습니다. e2 e4, e2e4, Nf3, O-O처럼 적으세요."},
      {"unknownPiece",
       "{input}: 기물 이름이 아닙니다. 두 칸 뒤에는 프로모션할 기물(q, r, b, n)만 올 수 "
       "있습니다."},
      {"noSuchPiece",
       "지금은 {side}의 차례인데, {side}에게는 {kind:이} 없습니다. `moves`로 둘 수 있는 수를 "
       "확인하세요."},
      {"noPieceReaches",
       "지금은 {side}의 차례인데, {to:로} 갈 수 있는 {kind:이} 없습니다. `moves`로 둘 수 "
       "있는 수를 확인하세요."},
      {"noPieceFits", "그 수의 출발 위치에는 {side}의 {kind:이} 없습니다."},
      {"ambiguousMove", "맞는 수가 둘 이상입니다. {choices:로} 적으세요."},
      {"noMoveLeft", "{side}에게 둘 수가 없어, 이 수보다 먼저 대국이 끝났습니다."},
      {"fenFieldCount",
       "FEN의 항목은 4~6개여야 하는데 {number}개입니다. `4k3/8/8/8/8/8/8/R3K3 w Q - 0 1`처럼 "
       "기물 배치, 차례, 캐슬링, 앙파상, 그리고 생략할 수 있는 숫자 두 개를 적으세요."},
      {"fenRankCount", "FEN에는 /로 나눈 랭크가 8개 있어야 하는데 {number}개입니다."},
      {"fenRankLength", "FEN의 {text}랭크는 8칸이어야 하는데 {number}칸입니다."},
      {"fenPiece",
       "{input}: FEN의 {text}랭크에 올 수 없는 글자입니다. 백은 KQRBNP, 흑은 kqrbnp, 빈 칸은 "
       "1~8로 적으세요."},
      {"fenSide", "{input}: FEN의 차례는 w 또는 b여야 합니다."},
      {"fenCastling",
       "{input}: FEN의 캐슬링 권리는 - 또는 서로 다른 글자 네 개 이하(KQkq나 룩의 파일)여야 "
       "합니다."},
      {"fenEnPassant", "{input}: FEN의 앙파상 항목은 - 또는 칸 이름이어야 합니다."},
      {"fenCounter", "{input}: FEN의 수 카운터는 0부터 {number}까지의 정수여야 합니다."},
      {"invalidPosition", "둘 수 없는 국면입니다."},
      {"kingCount", "{side}의 킹은 하나여야 하는데 {number}개입니다."},
      {"adjacentKings", "{from:과} {at}의 두 킹이 맞닿아 있습니다."},
      {"tooManyPieces", "{side}의 기물이 {number}개로, 16개보다 많습니다."},
      {"tooManyPawns", "{side}의 폰이 {number}개로, 8개보다 많습니다."},
      {"tooManyPromoted",
       "{side}의 기물이 너무 많습니다. 퀸, 룩, 비숍, 나이트가 처음보다 많으려면 그만큼 폰이 "
       "적어야 합니다."},
      {"pawnOnFirstRank", "{from}의 {side} 폰이 자기 첫 랭크에 있습니다."},
      {"pawnOnLastRank", "{from}의 {side} 폰이 프로모션하지 않은 채 마지막 랭크에 있습니다."},
      {"opponentInCheck",
       "{opponent}의 차례인데 {side:이} {at}의 {other}에게 체크를 당하고 있습니다."},
      {"impossibleCheck",
       "{side} 킹이 {text}에서 체크를 받고 있는데, 어떤 수로도 나올 수 없는 체크입니다."},
      {"castlingDropped", "킹과 룩이 제자리에 없어 {side}의 캐슬링 권리({text})를 뺐습니다."},
      {"castlingIgnored", "킹 잡기에는 캐슬링이 없어 캐슬링 권리를 뺐습니다."},
      {"enPassantDropped", "방금 그 칸을 지나간 폰이 있을 수 없어 앙파상 칸 {to:을} 뺐습니다."},
      {"enPassantIgnored", "킹 잡기에는 앙파상이 없어 앙파상 칸 {to:을} 뺐습니다."},
      {"notStarted", "아직 대국을 시작하지 않았습니다. `start`로 시작하세요."},
      {"stillPlaying", "대국이 진행 중입니다. 먼저 `end`나 `resign`으로 끝내세요."},
      {"gameOver", "대국이 끝났습니다. `start`로 새 대국을 시작하세요."},
      {"endedByPlayers",
       "수를 두어 끝난 대국이 아니어서 `undo`로 되돌릴 수 없습니다. `start`로 새 대국을 "
       "시작하세요."},
      {"nothingToUndo", "아직 둔 수가 없습니다. 먼저 한 수를 두세요."},
      {"computerToMove", "컴퓨터가 둘 차례입니다. 잠시 기다려 주세요."},
      {"hintOutOfTurn", "힌트는 내 차례에 볼 수 있습니다. 컴퓨터가 둘 때까지 기다려 주세요."},
      {"computerNeverResigns",
       "{side:은} 컴퓨터가 맡고 있고, 컴퓨터는 기권하지 않습니다. 직접 기권하려면 `resign`을 "
       "쓰세요."},
      {"noSearchPending",
       "대국이 탐색 결과를 기다리고 있지 않습니다. pendingSearch()로 확인하세요."},
      {"searchRunning", "탐색이 진행 중입니다. 끝난 뒤에 새 탐색을 시작하세요."},
      {"emptyCommand", "명령이 비어 있습니다. `help`로 명령을 확인하세요."},
      {"unknownCommand", "{input}: 명령도 수도 아닙니다. `help`로 명령을 확인하세요."},
      {"commandInHangul",
       "{input}: 명령과 수는 영문으로 입력합니다. 한/영 키를 누른 뒤 `help`로 명령을 "
       "확인하세요."},
      {"wrongArguments", "빠졌거나 남는 말이 있습니다. `{text}` 형식으로 적으세요."},
      {"quitOutsideTerminal",
       "`quit`은 터미널에서만 쓸 수 있습니다. 대국을 끝내려면 `end`를 쓰세요."},
      {"unknownRules", "{input}: 없는 규칙입니다. {choices} 중에서 고르세요."},
      {"unknownSide", "{input}: 편 이름이 아닙니다. {choices} 중에서 고르세요."},
      {"unknownLanguage", "{input}: 지원하지 않는 언어입니다. en 또는 ko 중에서 고르세요."},
      {"unknownOption", "{input}: 여기에 없는 옵션입니다. {choices} 중에서 쓰세요."},
      {"badStartNumber", "체스960의 시작 번호는 0부터 959까지의 정수입니다."},
      {"misplacedStartNumber", "시작 번호는 chess960에서만, FEN 없이 쓸 수 있습니다."},
      {"badLevel", "레벨은 1부터 {number}까지의 정수입니다. `start standard vs 3`처럼 적으세요."},
      {"misplacedSide",
       "편은 컴퓨터와 둘 때만 고릅니다. `start standard vs 3 as black`처럼 적으세요."},
      {"badLimit", "{text} 값은 {number} 이상의 정수여야 합니다."},
      {"limitTooLarge", "{text} 값은 {choices} 이하여야 합니다."},
      {"tooManyMoves", "수 목록이 너무 깁니다. {number}개까지만 읽습니다."},
      {"badDepth", "깊이는 0부터 {number}까지의 정수여야 합니다."},
      {"depthTooLarge", "깊이는 {number} 이하여야 합니다."},
      {"textTooLarge", "입력이 너무 깁니다. {number}바이트까지만 읽습니다."},
      {"outOfMemory", "메모리가 모자라 {number}MB를 더 쓸 수 없습니다."},
      {"wrongType", "인자가 빠졌거나 타입이 맞지 않습니다. 필요한 값: {text}"},
      {"passInCheck", "{side:은} 체크를 당하고 있어 차례를 넘길 수 없습니다."},
      {"unreadableFile", "{input} 파일을 읽을 수 없습니다: {text}."},
      {"gameTooLarge", "한 대국의 PGN은 {number}MB까지만 됩니다. 해설을 줄여 주세요."},
      {"unknownEncoding",
       "{input}: 읽을 수 있는 인코딩이 아닙니다. utf-8, euc-kr, windows-1251처럼 적으세요."},
      {"detectorUnavailable",
       "파일의 인코딩을 알아내는 기능을 불러오지 못했습니다. 온라인에서 다시 하거나 인코딩을 직접 "
       "고르세요."},
      {"encodingNotFound", "UTF-8 파일이 아닙니다. --encoding으로 인코딩을 알려 주세요."},
      {"encodingGuessed", "파일을 {text} 인코딩으로 읽습니다. 이름이 깨지면 --encoding을 쓰세요."},
      {"tooManyTags", "한 대국에 태그는 기본 태그 외에 {number}개까지만 둘 수 있습니다."},
      {"notText",
       "텍스트 파일이 아닙니다. 압축을 풀거나 원래 프로그램에서 PGN으로 내보내 주세요. UTF-16 "
       "파일이면 그 인코딩을 고르세요."},
      {"noGameInText", "대국이 들어 있지 않습니다."},
      {"badTag", "{input}: 태그 형식이 아닙니다. [White \"Kim\"]처럼 한 줄에 적으세요."},
      {"badTagName",
       "{input}: 바꿀 수 없는 태그입니다. 이름에는 영문, 숫자, _만 쓰고 FEN, SetUp, "
       "Variant는 대국에 따라 정해집니다."},
      {"unknownVariant",
       "{input}: 지원하지 않는 변형 규칙입니다. 표준 체스, 체스960, 킹 잡기만 읽습니다."},
      {"notMovetext",
       "{input}: 수가 아닙니다. e4, Nf3, O-O처럼 적고 그 밖의 말은 중괄호 안에 넣으세요."},
      {"foreignPiece",
       "{input}: 기물 약자를 알 수 없거나 다른 수와 언어가 다릅니다. 영어 약자(K, Q, R, B, N)로 "
       "내보내 주세요."},
      {"ambiguousAlphabet",
       "기물 약자를 어느 언어로 읽느냐에 따라 대국이 달라집니다. 영어 약자(K, Q, R, B, N)로 내보내 "
       "주세요."},
      {"unclosedComment", "여기서 시작하는 해설에 닫는 중괄호가 없습니다."},
      {"unclosedVariation", "여기서 시작하는 변화수에 닫는 괄호가 없습니다."},
      {"unopenedVariation", "이 닫는 괄호에 맞는 여는 괄호가 없습니다."},
      {"variationBeforeMove", "변화수는 대신할 수 뒤에 와야 합니다."},
      {"missingStart", "수가 {number}번부터 시작하는데 그 국면을 알려 주는 FEN 태그가 없습니다."},
      {"numberedAgain",
       "{text}번이 올 자리에서 번호가 1로 돌아갑니다. 다른 대국은 새 줄에서 시작하세요."},
      {"numberOutOfStep",
       "{text}번이 올 자리에 {number}번이 적혀 있습니다. 빠진 수가 있을 수 있습니다."},
      {"resultsDiffer",
       "기보 끝의 결과({input})가 Result 태그({text})와 다릅니다. 태그를 따릅니다."},
      {"variationDropped", "변화수를 여기서부터 빼고 해설로 남깁니다."},
      {"lastMoveDropped",
       "{input}: 둘 수 없는 마지막 수를 빼고 해설로 남깁니다. 전자 체스판은 킹을 중앙에 놓을 때 "
       "이런 수를 기록합니다."},
      {"cutOff", "대국 결과가 나오기 전에 기보가 끝납니다. 중간에 잘렸을 수 있습니다."},
      {"badDate", "{input}: 연.월.일 순서의 실제 날짜가 아닙니다. 그대로 둡니다."},
      {"nestedTooDeep", "변화수는 {number}겹까지만 넣을 수 있습니다."},
      {"lineTooLong", "한 대국은 양쪽 합쳐 {number}수까지만 둘 수 있습니다."},
      {"treeTooLarge", "한 대국에는 변화수까지 합쳐 {number}수까지만 담을 수 있습니다."},
      {"noSuchNode", "그 id의 노드가 없습니다. 이미 지운 노드일 수 있습니다."},
      {"badAnnotation", "{text}에 쓸 수 없는 값입니다."},
      {"friendToMove", "친구가 둘 차례입니다. 링크를 보내고, 친구가 보내 주는 링크를 여세요."},
      {"notWithFriend",
       "링크 대국에는 시계가 없고, 수 두기와 방금 둔 내 수 무르기, 무승부 주장, 기권만 할 수 "
       "있습니다."},
      {"noClock", "시계가 없는 대국입니다. `start standard clock 5+3`처럼 시작하세요."},
      {"badSavedGame", "저장된 대국이 손상되었습니다. {text} 항목이 맞지 않습니다."},
      {"badSavedReview", "저장된 복기가 손상되었거나 다른 수순의 것입니다."},
      {"badTimeControl",
       "{input}: 시간 설정이 아닙니다. 분과 추가 초를 각각 {number} 이하로 5+3처럼, 서로 "
       "다르게 하려면 5+3/1+0처럼 적으세요."},
      {"notANetwork", "이 버전에서 읽을 수 있는 신경망 파일이 아닙니다."},
      {"damagedNetwork", "신경망 파일이 손상되었거나 일부가 빠졌습니다."},
      {"disposed", "이미 해제된 객체입니다. 새로 만드세요."},
      {"stopped", "작업을 도중에 멈췄습니다."},
  });
  return kMessages;
}

std::string_view patternFor(Phrase phrase) {
  switch (phrase) {
    case Phrase::White: return "백";
    case Phrase::Black: return "흑";
    case Phrase::Pawn: return "폰";
    case Phrase::Knight: return "나이트";
    case Phrase::Bishop: return "비숍";
    case Phrase::Rook: return "룩";
    case Phrase::Queen: return "퀸";
    case Phrase::King: return "킹";
    case Phrase::PawnWay: return "폰은 앞으로만 가고, 대각선 앞 한 칸의 기물을 잡습니다";
    case Phrase::KnightWay: return "나이트는 한쪽으로 두 칸, 옆으로 한 칸 움직입니다";
    case Phrase::BishopWay: return "비숍은 대각선으로 움직입니다";
    case Phrase::RookWay: return "룩은 가로나 세로로 움직입니다";
    case Phrase::QueenWay: return "퀸은 가로, 세로, 대각선으로 움직입니다";
    case Phrase::KingWay: return "킹은 한 칸씩 움직입니다";
    case Phrase::Or: return " 또는 ";
    case Phrase::Reach: return " 갈 수 있는 칸: {text}.";
    case Phrase::InList: return "목록의 {number}번째 수:";
    case Phrase::InText: return "{number}번째 대국, {text}행 {choices}열:";
    case Phrase::DidYouMean: return "혹시 {choices} 수를 두려고 했나요?";
    case Phrase::KingCaptureRules:
      return "킹 잡기. 킹을 잡으면 이깁니다. 캐슬링, 앙파상, 프로모션은 없습니다.";
    case Phrase::StandardRules: return "표준 체스. 체크메이트로 이깁니다.";
    case Phrase::Chess960Rules: return "체스960. 960가지 배치 중 하나로 시작하는 표준 체스입니다.";
    case Phrase::RulesInForce: return "규칙: {text}";
    case Phrase::RulesOfBareStart: return "`start`의 기본 규칙: {text}";
    case Phrase::NewGame: return "새 대국: {text}";
    case Phrase::StandardHint: return "표준 체스는 `start standard`로 시작합니다.";
    case Phrase::StartNumber: return "{number}번 배치입니다.";
    case Phrase::Opponents: return "레벨 {number} 컴퓨터를 상대로 {opponent:을} 잡습니다.";
    case Phrase::Warning: return "주의: {text}";
    case Phrase::Moves: return "{side} {piece}, {from}에서 {to:로}.";
    case Phrase::Passes: return "{side:이} 차례를 넘깁니다.";
    case Phrase::Captures: return "{from}의 {side} {piece:이} {at}의 {other:을} 잡습니다.";
    case Phrase::CapturesEnPassant:
      return "{from}의 {side} 폰이 {to:로} 가며 {at}의 폰을 앙파상으로 잡습니다.";
    case Phrase::Promotes: return "{kind:로} 프로모션합니다.";
    case Phrase::CastlesKingside: return "{side:이} 킹사이드 캐슬링을 합니다.";
    case Phrase::CastlesQueenside: return "{side:이} 퀸사이드 캐슬링을 합니다.";
    case Phrase::ComputerPlays: return "컴퓨터의 수: {text}";
    case Phrase::ComputerClaims: return "컴퓨터가 무승부를 주장합니다.";
    case Phrase::DrawOffered: return "무승부를 제안했습니다.";
    case Phrase::DrawAccepted: return "컴퓨터가 무승부를 받아들였습니다.";
    case Phrase::DrawDeclinedAhead:
      return "컴퓨터가 무승부를 거절했습니다. 자기가 유리하다고 봅니다.";
    case Phrase::DrawDeclinedEarly: return "컴퓨터가 무승부를 거절했습니다. 아직 둘 것이 많습니다.";
    case Phrase::SeekingHint: return "힌트를 찾는 중…";
    case Phrase::HintPiece: return "힌트: {from}의 {piece:을} 움직여 보세요.";
    case Phrase::HintMove: return "힌트: {from}의 {piece:을} {to:로} 옮기세요({text}).";
    case Phrase::NextGame:
      return "다음 대국: 다시 두려면 `rematch`, 레벨 {number:과} 두려면 `{text}`.";
    case Phrase::TookBack: return "{text} 수를 물렀습니다.";
    case Phrase::NotBegun: return "아직 대국을 시작하지 않았습니다.";
    case Phrase::ToMove: return "{side} 차례입니다.";
    case Phrase::YourMove: return "내 차례입니다.";
    case Phrase::WithFriend: return "친구를 상대로 {opponent:을} 잡습니다.";
    case Phrase::FriendsMove: return "친구가 둘 차례입니다.";
    case Phrase::Clocks: return "남은 시간: {text}";
    case Phrase::Paused: return "일시 정지 중입니다.";
    case Phrase::Thinking: return "컴퓨터가 생각하는 중…";
    case Phrase::InCheck: return "{side:이} 체크를 당했습니다.";
    case Phrase::KingLeftAttacked: return "{opponent}의 킹을 잡을 수 있습니다.";
    case Phrase::CanClaimRepetition: return "같은 국면이 세 번 나와 무승부를 주장할 수 있습니다.";
    case Phrase::CanClaimFiftyMoves:
      return "50수 동안 기물을 잡지도 폰을 움직이지도 않아 무승부를 주장할 수 있습니다.";
    case Phrase::LegalMoves: return "둘 수 있는 수: {text}";
    case Phrase::NoMovesFromSquare: return "{side:이} {to}에서 둘 수 있는 수가 없습니다.";
    case Phrase::ScoreLine: return "{side}: {text}";
    case Phrase::ScoresLevel: return "점수가 같습니다.";
    case Phrase::Leads: return "{side:이} {text}점 앞서고 있습니다.";
    case Phrase::WinsByKingCapture: return "{side:이} 킹을 잡아 이겼습니다.";
    case Phrase::WinsByCheckmate: return "{side:이} 체크메이트로 이겼습니다.";
    case Phrase::WinsByResignation: return "{opponent:이} 기권하여 {side:이} 이겼습니다.";
    case Phrase::WinsOnTime: return "{side:이} 시간승을 거두었습니다.";
    case Phrase::WinsOnScore: return "{side:이} 점수로 이겼습니다.";
    case Phrase::DrawByStalemate: return "스테일메이트로 무승부입니다.";
    case Phrase::DrawByMaterial: return "기물 부족으로 무승부입니다.";
    case Phrase::DrawByDeadPosition: return "어느 쪽도 체크메이트할 수 없어 무승부입니다.";
    case Phrase::DrawByThreefold: return "3회 동형 반복으로 무승부입니다.";
    case Phrase::DrawByFivefold: return "5회 동형 반복으로 무승부입니다.";
    case Phrase::DrawByFiftyMoves: return "50수 규칙으로 무승부입니다.";
    case Phrase::DrawBySeventyFiveMoves: return "75수 규칙으로 무승부입니다.";
    case Phrase::DrawByAgreement: return "합의 무승부입니다.";
    case Phrase::DrawOnTime: return "시간이 다 되었지만 상대가 이길 방법이 없어 무승부입니다.";
    case Phrase::DrawOnScore: return "점수가 같아 무승부입니다.";
    case Phrase::Inaccuracy: return "부정확한 수.";
    case Phrase::Mistake: return "실수.";
    case Phrase::Blunder: return "블런더.";
    case Phrase::BestWas: return "최선은 {text}입니다.";
    case Phrase::AllowsMate: return "{text:은} {number}수 메이트를 허용합니다: {choices}.";
    case Phrase::MissesMate: return "{text:은} {number}수 메이트를 놓친 수입니다: {choices}.";
    case Phrase::AllowsBackRank:
      return "{text:은} {number}수 백랭크 메이트를 허용합니다: {choices}.";
    case Phrase::MissesBackRank:
      return "{text:은} {number}수 백랭크 메이트를 놓친 수입니다: {choices}.";
    case Phrase::HangsKing: return "{text:을} 두면 {at}의 킹이 잡힙니다: {choices}.";
    case Phrase::MissesKing: return "{text:은} {at}의 킹을 잡는 {choices:을} 놓친 수입니다.";
    case Phrase::AllowsHunt: return "{text:을} 두면 킹이 피할 길이 없습니다: {choices}.";
    case Phrase::MissesHunt: return "{text:은} 킹을 잡을 수순을 놓친 수입니다: {choices}.";
    case Phrase::Stalemates:
      return "{text:은} 스테일메이트입니다. 상대가 둘 수가 없어 무승부가 됩니다.";
    case Phrase::AllowsStalemate: return "{text:은} 스테일메이트 무승부를 허용합니다: {choices}.";
    case Phrase::HangsPiece:
      return "{text:을} 두면 {at}의 {other:을} 지키는 기물이 없어 {choices}에 그냥 잡힙니다.";
    case Phrase::OffersPiece:
      return "{text:은} {other:을} {at}에 놓아 {choices}에 그냥 잡히는 수입니다.";
    case Phrase::MissesPiece:
      return "{text:은} {at}의 보호받지 못하는 {other:을} 잡는 {choices:을} 놓친 수입니다.";
    case Phrase::HangsToLesser:
      return "{text:을} 두면 {at}의 {other:이} {choices}에 잡혀, 상대는 {piece}만 내주고 이득을 "
             "봅니다.";
    case Phrase::MissesByLesser:
      return "{text:은} {piece}만 내주고 {at}의 {other:을} 잡는 {choices:을} 놓친 수입니다.";
    case Phrase::Allows: return "{text:은} {choices:을} 허용합니다.";
    case Phrase::Misses: return "{text:은} {choices:을} 놓친 수입니다.";
    case Phrase::Forks: return "{piece:이} {other:과} {kind:을} 포크하여 {text}";
    case Phrase::Pins: return "{at}의 {other:이} {kind} 때문에 핀에 걸려 {text}";
    case Phrase::Skewers: return "{piece:이} {other:과} 그 뒤의 {kind:을} 스큐어하여 {text}";
    case Phrase::Uncovers: return "가려져 있던 {piece:이} {other:을} 공격하게 되어 {text}";
    case Phrase::Queens: return "폰이 {at}에서 프로모션하여 {text}";
    case Phrase::Trades: return "{at}에서의 교환으로 {text}";
    case Phrase::Within: return "{number}수 안에 {text}";
    case Phrase::WinsMen: return "{side:이} {text:을} 얻습니다.";
    case Phrase::WinsMenFor: return "{side:이} {choices:을} 내주고 {text:을} 얻습니다.";
    case Phrase::WinsPoints: return "{side:이} 기물에서 {number}점 이득을 봅니다.";
    case Phrase::WouldWinMen: return "{side:이} {text:을} 얻을 수 있었습니다.";
    case Phrase::WouldWinMenFor:
      return "{side:이} {choices:을} 내주고 {text:을} 얻을 수 있었습니다.";
    case Phrase::WouldWinPoints: return "{side:이} 기물에서 {number}점 이득을 볼 수 있었습니다.";
    case Phrase::OneMan: return "{kind}";
    case Phrase::SeveralMen: return "{kind} {number}개";
    case Phrase::Both: return "{text:과} {choices}";
    case Phrase::HelpStart: return "대국 시작";
    case Phrase::HelpMove: return "기물 움직이기";
    case Phrase::HelpStatus: return "점수와 앞선 쪽 보기";
    case Phrase::HelpEnd: return "끝내고 점수로 승부";
    case Phrase::HelpMoves: return "둘 수 있는 수 보기";
    case Phrase::HelpUndo: return "한 수 무르기";
    case Phrase::HelpHint: return "힌트: 기물, 그다음 수";
    case Phrase::HelpResign: return "기권";
    case Phrase::HelpDraw: return "무승부 제안, 합의, 주장";
    case Phrase::HelpRematch: return "편을 바꿔 다시 두기";
    case Phrase::HelpPause: return "시계 멈추기";
    case Phrase::HelpResume: return "시계 다시 가게 하기";
    case Phrase::HelpBoard: return "판 보기";
    case Phrase::HelpFen: return "FEN 보기";
    case Phrase::HelpPgn: return "PGN 보기";
    case Phrase::HelpHelp: return "이 목록 보기";
    case Phrase::HelpQuit: return "나가기";
    case Phrase::HelpFooter:
      return "RULES는 king-capture, standard, chess960 [0-959] 중 하나입니다. vs를 붙이면 컴퓨터와 "
             "둡니다. LEVEL은 1~12, SIDE는 white, black, random 중 하나입니다. TIME은 5+3처럼 분과 "
             "추가 초입니다. e2e4, Nf3, O-O처럼 "
             "수만 입력해도 됩니다.";
    case Phrase::ProgramUsage:
      return "malpan [--rules RULES] [--lang en|ko]      콘솔에서 대국하기\n"
             "malpan perft DEPTH [FEN] [--rules RULES]   수순의 가짓수 세기\n"
             "malpan pgn FILE [--encoding NAME]          기보 읽기(-는 표준 입력)\n"
             "malpan review FILE [--encoding NAME]       기보에 복기 해설을 달아 출력하기\n"
             "malpan uci                                 체스 GUI용 엔진으로 실행하기\n"
             "malpan bench                               정해진 탐색의 속도 재기\n"
             "RULES는 king-capture, standard, chess960 중 하나입니다.";
  }
  return {};
}

}  // namespace malpan::korean
