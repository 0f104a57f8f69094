// Stage 04 skips the moves that cannot matter.
package main

import (
	"github.com/plybyply/plybyply/shared/cli"
	"github.com/plybyply/plybyply/work/04-alphabeta/alphabeta"
)

func main() { cli.Main(alphabeta.Stage) }
