// Stage 22 evaluates with a neural network.
package main

import (
	"github.com/plybyply/plybyply/shared/cli"
	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
)

func main() { cli.Main(nnue.Stage) }
