// Stage 20 spends depth where it matters.
package main

import (
	"github.com/plybyply/plybyply/shared/cli"
	"github.com/plybyply/plybyply/stages/20-singular/singular"
)

func main() { cli.Main(singular.Stage) }
