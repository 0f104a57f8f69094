package ordering

import "github.com/plybyply/plybyply/shared/board"

// A move's rank is the sum of its reasons. Each scale outweighs all below it.
const (
	mateRank     = 1 << 30
	materialRank = 1 << 20 // for each step of MVV-LVA
	killerRank   = 1 << 18
	forcingRank  = 1 << 17
	historyLimit = 1 << 16
)

// checkRank puts a mate before all else. Any other check leaves so few replies
// that it is cheap to look into.
func checkRank(b board.Board, move board.Move) int {
	if !b.GivesCheck(move) {
		return 0
	}
	b.Play(move)
	mate := b.Ending() == board.Checkmate
	b.Undo()
	if mate {
		return mateRank
	}
	return forcingRank
}

// CaptureRank puts the Most Valuable Victim first, and among its captors the Least
// Valuable Attacker, which we mind least if it is taken back: MVV-LVA.
func CaptureRank(move board.Move) int {
	if move.Victim() == board.NoKind {
		return 0
	}
	return materialRank * (8*int(move.Victim()) - int(move.Piece()))
}

// PromotionRank counts a new queen as about as good as winning a rook.
// Any other promotion is hardly ever best.
func PromotionRank(move board.Move) int {
	if move.Promotion() != board.Queen {
		return 0
	}
	return materialRank * 8 * int(board.Rook)
}
