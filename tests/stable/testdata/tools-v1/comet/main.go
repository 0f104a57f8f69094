// my-comet is an engine that began as stage 04-alphabeta. Change anything.
package main

import (
	"github.com/plybyply/plybyply/shared/cli"
)

func main() { cli.Main(Stage) }
