// Package program lists the commands of a stage's binary.
package program

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
	"github.com/plybyply/plybyply/shared/internal/stage/compare"
	"github.com/plybyply/plybyply/shared/internal/stage/lichess"
	"github.com/plybyply/plybyply/shared/internal/stage/terminal"
	"github.com/plybyply/plybyply/shared/internal/stage/uci"
)

// Of returns the program that a stage is.
func Of(stage *engine.Stage) command.Program {
	return command.Program{
		Name:    stage.Name,
		Summary: stage.Idea,
		Default: new(terminal.Default(stage, uci.Serve)),
		Commands: []command.Command{
			terminal.Command(stage),
			analysis.SearchCommand(stage),
			compare.StageCommand(stage),
			analysis.PerftCommand(stage),
			uci.Command(stage),
			uci.BenchCommand(stage),
			lichess.Command(stage),
		},
	}
}
