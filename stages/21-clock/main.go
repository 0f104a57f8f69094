// Stage 21 spends time and cores where they matter.
package main

import (
	"github.com/plybyply/plybyply/shared/cli"
	"github.com/plybyply/plybyply/stages/21-clock/clock"
)

func main() { cli.Main(clock.Stage) }
