//go:build amd64 || arm64

package simd

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

var available = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64" // Every arm64 has NEON.

// update keeps 64 sums in registers while all their rows go by.
//
//go:noescape
func update(sums, weights []int16, on, off []uint16)

// output multiplies an active sum by its vote first, which fits in 16 bits, and
// widens to 32 only as it multiplies by the sum again.
//
//go:noescape
func output(sums, votes []int16) int32
