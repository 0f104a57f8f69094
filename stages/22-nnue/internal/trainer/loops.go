package trainer

// loops are the four in which training spends its time.
type loops struct {
	gather  func(sums, weights []float32, inputs []uint16)
	vote    func(sums, votes []float32) float32
	blame   func(sums, votes, voteSlopes []float32, slope float32)
	scatter func(slopes, weightSlopes []float32, inputs []uint16)
}

var plain = loops{gather, vote, blame, scatter}

// gather adds each input's row of weights to the sums.
func gather(sums, weights []float32, inputs []uint16) {
	for _, input := range inputs {
		for i, weight := range weights[int(input)*len(sums):][:len(sums)] {
			sums[i] += weight
		}
	}
}

// vote returns what one side's neurons add to the output.
func vote(sums, votes []float32) (total float32) {
	for i, sum := range sums {
		active := max(0, min(sum, 1))
		total += active * active * votes[i]
	}
	return total
}

// blame is vote backwards. From the loss's slope by the output, it adds the slope by
// each vote to voteSlopes, and replaces each sum with the slope by that sum.
func blame(sums, votes, voteSlopes []float32, slope float32) {
	for i, sum := range sums {
		active := max(0, min(sum, 1))
		voteSlopes[i] += slope * active * active
		sums[i] = 0 // A neuron that is clipped would not notice a small change.
		if active < 1 {
			sums[i] = slope * 2 * active * votes[i]
		}
	}
}

// scatter is gather backwards: it adds the slopes by the sums to each input's row.
func scatter(slopes, weightSlopes []float32, inputs []uint16) {
	for _, input := range inputs {
		row := weightSlopes[int(input)*len(slopes):][:len(slopes)]
		for i, slope := range slopes {
			row[i] += slope
		}
	}
}
