package trainer

import "golang.org/x/sys/cpu"

// fastest returns the loops in AVX2, eight numbers at a time, if the processor has it.
func fastest() loops {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return loops{wideGather, wideVote, wideBlame, wideScatter}
	}
	return plain
}

//go:noescape
func wideGather(sums, weights []float32, inputs []uint16)

//go:noescape
func wideVote(sums, votes []float32) float32

//go:noescape
func wideBlame(sums, votes, voteSlopes []float32, slope float32)

//go:noescape
func wideScatter(slopes, weightSlopes []float32, inputs []uint16)
