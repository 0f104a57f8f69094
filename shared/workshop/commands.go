package workshop

import (
	"os"

	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/stage/compare"
	"github.com/plybyply/plybyply/shared/internal/stage/uci"
	"github.com/plybyply/plybyply/shared/internal/workshop/classroom"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise"
	"github.com/plybyply/plybyply/shared/internal/workshop/generate"
	"github.com/plybyply/plybyply/shared/internal/workshop/grade"
	"github.com/plybyply/plybyply/shared/internal/workshop/homework"
	"github.com/plybyply/plybyply/shared/internal/workshop/match"
	"github.com/plybyply/plybyply/shared/internal/workshop/match/ladder"
	"github.com/plybyply/plybyply/shared/internal/workshop/match/results"
	"github.com/plybyply/plybyply/shared/internal/workshop/remote"
	"github.com/plybyply/plybyply/shared/internal/workshop/stagediff"
	"github.com/plybyply/plybyply/shared/internal/workshop/tournament"
	"github.com/plybyply/plybyply/shared/internal/workshop/web"
)

func commands(c Course) []command.Command {
	// The commands that run engines also take the learner's. The classroom decides that for itself.
	mine := remote.WithLearner(c, os.Stderr)
	return []command.Command{
		classroom.Command(c, web.Annex),
		web.Command(c),
		exercise.ListCommand(c),
		compare.WorkshopCommand(mine),
		stagediff.Command(c),
		exercise.StartCommand(c),
		exercise.CheckCommand(c),
		exercise.BuildCommand(c),
		exercise.TuneCommand(c),
		exercise.ForkCommand(c),
		exercise.BetterCommand(mine),
		exercise.KeepCommand(c),
		match.Command(mine),
		ladder.Command(mine),
		results.Command(c, tournament.Show),
		homework.SolveCommand(mine),
		homework.AnalyseCommand(mine),
		grade.Command(c),
		tournament.Command(c),
		generate.Command(c, commands),
		uci.WorkshopCommand(mine),
	}
}
