// Package clock spends time and cores where they matter: longer on a move that is in
// doubt, and every thread on a depth that no other has finished.
package clock

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/13-pvs/pvs"
)

// aspirationDepth is stage 13's.
const aspirationDepth = 4

// A Root starts a search and deepens it, and decides when to stop.
type Root struct {
	table     *transposition.Table
	members   []parallel.Member // one for each thread, kept until the game ends
	newMember func(*transposition.Table) parallel.Member
	pace      func(Doubt) int
}

// NewRoot returns a root that searches with one member on each thread, for as long as pace says.
func NewRoot(o engine.Options, pace func(Doubt) int, newMember func(*transposition.Table) parallel.Member) *Root {
	r := &Root{table: transposition.TableFor(o), members: make([]parallel.Member, max(o.Threads, 1)), newMember: newMember, pace: pace}
	r.recruit()
	return r
}

// Search returns the score of b, and tells m the best move.
func (r *Root) Search(m *engine.Meter, b board.Board, limit int) (score int) {
	r.table.Age()
	team := r.startHelpers(m, b)
	defer team.dismiss()

	var doubt Doubt
	for depth := 1; depth <= limit; depth++ {
		team.leaderAt(depth)
		score = iterate(r.members[0], m, b, depth, score)
		move, effort := m.Effort()
		doubt = doubt.After(move, score, effort)
		m.Pace(r.pace(doubt))
		m.Finished(depth, score)
	}
	return score
}

// Forget starts a new game.
func (r *Root) Forget() {
	r.table.Clear()
	r.recruit()
}

func (r *Root) recruit() {
	for i := range r.members {
		r.members[i] = r.newMember(r.table)
	}
}

// iterate searches b to one depth, betting that the score is close to guess.
func iterate(member parallel.Member, m *engine.Meter, b board.Board, depth, guess int) int {
	search := func(alpha, beta int) int { return member.Subtree(m, b, depth, 0, alpha, beta) }
	if depth < aspirationDepth {
		return search(-engine.Infinity, engine.Infinity)
	}
	return pvs.Aspire(guess, search)
}
