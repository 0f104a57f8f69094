package mcts

import "math"

const (
	// evenOdds is the lead, in centipawns, that counts as three quarters of a win.
	evenOdds = 50
	// certain is the score of a whole win. An average proves nothing, so it is not a mate.
	certain = 10_000
)

// shareOf turns a score into the share of a win that it promises, from 0 to 1.
func shareOf(score int) float64 {
	lead := float64(score)
	return 0.5 + lead/(math.Abs(lead)+evenOdds)/2
}

// scoreOf turns a share back into centipawns.
func scoreOf(share float64) int {
	edge := share + share - 1
	return int(math.Round(max(-certain, min(evenOdds*edge/(1-math.Abs(edge)), certain))))
}

// A queen up, every walk is nearly a whole win, and progress looks much like shuffling.
// So the tree counts its shares from par, which is what the root seems to be worth: to
// keep that is half a win, and a small gain on it shows as well as in a level game.

// setPar takes a guess at the root for par, unless the guess is a game's result.
func (s *Searcher) setPar(share float64) {
	par := scoreOf(share)
	if par == certain || par == -certain {
		par = 0
	}
	s.par = [2]int{par, -par}
}

// toPar returns the share, counted from par, of a score for the side to move at ply.
func (s *Searcher) toPar(score, ply int) float64 { return shareOf(score - s.par[ply%2]) }

// fromPar turns such a share back into a score.
func (s *Searcher) fromPar(share float64, ply int) int { return scoreOf(share) + s.par[ply%2] }
