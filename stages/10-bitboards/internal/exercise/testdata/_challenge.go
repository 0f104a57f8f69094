package bitboards

// KingSteps returns the fewest king moves from any square of from to any square of to.
// No square of from is a wall.
func KingSteps(from, to, walls Bitboard) int {
	steps := 0
	for ; from&to == 0; steps++ {
		wide := from | from.East() | from.West()
		next := (wide | wide<<8 | wide>>8) &^ walls
		if next == from {
			return -1
		}
		from = next
	}
	return steps
}
