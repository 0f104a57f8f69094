package ordering

// A Heuristic is a set of reasons for trying a move early. The engine uses All.
// Leave one out, as in All &^ Killers, to see how much of the saving was its doing.
type Heuristic uint8

// The heuristics, a bit each, in the order in which [Orderer.Rank] lists them.
const (
	Checks Heuristic = 1 << iota // and mates
	Captures
	Promotions
	Killers
	History

	All = Checks | Captures | Promotions | Killers | History
)

// sum adds up the ranks of the heuristics that are in the set.
func (use Heuristic) sum(ranks ...int) (total int) {
	for i, rank := range ranks {
		if use&(1<<i) != 0 {
			total += rank
		}
	}
	return total
}
