// Package exercise is the commands by which a learner starts an exercise, has it
// checked, and sees how far the course has got.
package exercise

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/course"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/catalog"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

var errNoCheckout = errors.New("exercises need the course's source, and this folder is not in a checkout of it: " +
	"change to the folder that holds go.mod and stages, and try again")

// findCheckout returns the top of the checkout that holds the current folder, or
// else the one that holds this program.
func findCheckout() (string, error) {
	for _, locate := range []func() (string, error){os.Getwd, os.Executable} {
		place, err := locate()
		if err != nil {
			continue
		}
		for last := ""; place != last; last, place = place, filepath.Dir(place) {
			if isCheckout(place) {
				return place, nil
			}
		}
	}
	return "", errNoCheckout
}

func isCheckout(folder string) bool {
	text, err := os.ReadFile(filepath.Join(folder, "go.mod"))
	return err == nil && strings.Contains(strings.Join(strings.Fields(string(text)), " ")+" ", "module "+starter.Module+" ")
}

// open returns the learner's work on the stage that a command's arguments name,
// whether or not it has been started.
func open(c course.Course, args []string) (work, error) {
	if len(args) != 1 {
		return work{}, command.Usagef("name one stage, such as 4 or alphabeta; \"%s\" shows them all", workshop("list"))
	}
	name := strings.TrimPrefix(strings.TrimPrefix(filepath.ToSlash(args[0]), "./"), workFolder+"/")
	stage, err := c.Find(strings.TrimPrefix(name, starter.BuildName("")))
	if err != nil {
		return work{}, command.BadInput(err)
	}
	exercise, err := catalog.For(c.Source, stage.Name)
	if err != nil {
		return work{}, command.BadInput(err)
	}
	root, err := findCheckout()
	return work{exercise, root, c.Source}, err
}
