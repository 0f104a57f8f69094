package nnue

// These two loops are all of the network's arithmetic. Package simd has them again, for
// processors that can work on 8 or 16 numbers at once.

// Update corrects the neurons' sums for the inputs that have come on and gone off. An
// input is 1 or 0, so there is nothing to multiply: its row of weights is in, or out.
func Update(sums, weights []int16, on, off []uint16) {
	for _, input := range on {
		for i, weight := range weights[int(input)*len(sums):][:len(sums)] {
			sums[i] += weight
		}
	}
	for _, input := range off {
		for i, weight := range weights[int(input)*len(sums):][:len(sums)] {
			sums[i] -= weight
		}
	}
}

// Output lets one side's neurons vote. Each sum is clipped to between 0 and 1, and squared.
// Without that bend the whole network would be one more piece-square table.
func Output(sums, votes []int16) (total int32) {
	for i, sum := range sums {
		active := int32(max(0, min(sum, HiddenOne)))
		total += active * active * int32(votes[i])
	}
	return total
}
