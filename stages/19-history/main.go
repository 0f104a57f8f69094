// Stage 19 learns as it searches.
package main

import (
	"github.com/plybyply/plybyply/shared/cli"
	"github.com/plybyply/plybyply/stages/19-history/history"
)

func main() { cli.Main(history.Stage) }
