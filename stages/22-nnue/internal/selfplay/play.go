// Package selfplay has an engine play itself, and keeps the games for a network to learn from.
package selfplay

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// A Game is played from the usual start.
type Game struct {
	Number     int // in its file; with the file's seed, it fixes the game
	HalfPoints int // that White scored: 2, 1 or 0
	Moves      []board.Move
	Scores     []int // of the position before each move, from White's side; or Unscored
}

// Unscored stands for the score of a move that was left to chance.
const Unscored = -1 << 15

const (
	randomPlies = 8 // and in every other game one more, so that each side gets the first real move

	// A game is over once the scores have agreed on its result for a while.
	agreedPlies = 8
	winningLead = 1000
	levelLead   = 12
	levelFrom   = 70 // the ply before which a level game is not yet a drawn one
	longestGame = 300
	playOutEach = 8 // One game in so many goes on when it is won, to show how that is done.
)

// Play plays one game. For each move, e finishes the depth at which it passes so many nodes.
func Play(e *engine.Engine, nodes, seed uint64, number int) Game {
	e.NewGame()
	limits := engine.Limits{SoftNodes: nodes, Nodes: 20 * nodes} // Half a depth would be work thrown away.
	dice := rand.New(rand.NewPCG(seed, uint64(number)))
	g, b := Game{Number: number, HalfPoints: 1}, bitboards.NewBoard(start)
	for b.Ending() == board.Ongoing && len(g.Moves) < longestGame {
		var move board.Move
		score := Unscored
		if len(g.Moves) < randomPlies+number%2 {
			moves := slices.Sorted(slices.Values(b.Moves()))
			move = moves[dice.IntN(len(moves))]
		} else {
			found := e.Think(context.Background(), board.Game{Start: start, Moves: g.Moves}, limits)
			move, score = found.Move, b.Turn().Sign()*found.Score
		}
		b.Play(move)
		g.Moves, g.Scores = append(g.Moves, move), append(g.Scores, score)
		if halfPoints, agreed := verdict(g.Scores); agreed && (halfPoints == 1 || number/2%playOutEach > 0) {
			g.HalfPoints = halfPoints
			return g
		}
	}
	if b.Ending() == board.Checkmate {
		g.HalfPoints = 2 * int(b.Turn()) // 2 if it is Black who is mated
	}
	return g
}

var start = board.Start()

func verdict(scores []int) (halfPoints int, agreed bool) {
	if len(scores) <= randomPlies+agreedPlies {
		return 0, false
	}
	recent := scores[len(scores)-agreedPlies:]
	switch low, high := slices.Min(recent), slices.Max(recent); {
	case low >= winningLead:
		return 2, true
	case high <= -winningLead:
		return 0, true
	default:
		return 1, len(scores) >= levelFrom && -levelLead <= low && high <= levelLead
	}
}
