package nnue

import (
	_ "embed" // for the network
	"sync"
)

//go:embed builtin.net
var builtinFile []byte

// Builtin returns the network that comes with the course. It must not be changed.
func Builtin() *Network { return builtin() }

// builtin reads it only once a program needs it.
var builtin = sync.OnceValue(func() *Network {
	n, err := decode(builtinFile)
	if err != nil {
		panic("builtin.net: " + err.Error())
	}
	return n
})
