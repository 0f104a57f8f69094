// Package simd has stage 22's two loops in assembly, each instruction of which works on
// several numbers at once: AVX2 on amd64, and NEON on arm64. They give exactly what that
// stage's plain Go does. Call them only if [Available].
package simd

// Available reports whether this processor can run the loops.
func Available() bool { return available }

// Update adds to sums the row of weights of each input that is on, and subtracts those that
// are off. It panics unless there are 64 sums, or a multiple of that, and a row for every input.
func Update(sums, weights []int16, on, off []uint16) {
	var last uint16
	for _, input := range on {
		last = max(last, input)
	}
	for _, input := range off {
		last = max(last, input)
	}
	if !fits(sums) || (int(last)+1)*len(sums) > len(weights) {
		panic("simd: an input has no row of weights, or the sums do not fill the registers")
	}
	update(sums, weights, on, off)
}

// Output clips each sum to between 0 and 255, and adds up their squares times their votes, none of
// which may be beyond 127 either way. It panics unless the sums are as Update needs, and each has a vote.
func Output(sums, votes []int16) int32 {
	if !fits(sums) || len(votes) < len(sums) {
		panic("simd: a sum has no vote, or the sums do not fill the registers")
	}
	return output(sums, votes)
}

func fits(sums []int16) bool { return len(sums) > 0 && len(sums)%64 == 0 }
