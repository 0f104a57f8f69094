//go:build race

package judge

// Race reports whether the check was built with the race detector.
const Race = true
