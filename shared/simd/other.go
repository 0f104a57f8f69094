//go:build !amd64 && !arm64

package simd

const available = false

const unavailable = "simd: there is no assembly for this processor"

func update(_, _ []int16, _, _ []uint16) { panic(unavailable) }

func output(_, _ []int16) int32 { panic(unavailable) }
