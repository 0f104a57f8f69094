package own

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

const (
	forkFile    = "fork.json"
	forkVersion = 1
)

// A forkRecord marks a folder as a fork. The folder's name is the fork's.
type forkRecord struct {
	Version int    `json:"version"`
	Stage   string `json:"stage"` // that it came from
}

var (
	forkName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,30}[a-z0-9]$|^[a-z]$`)
	// These mean something to the workshop, to Go or to Windows.
	takenName = regexp.MustCompile(`^(backups|tune|internal|testdata|vendor|con|prn|aux|nul|com\d|lpt\d)$`)
)

// CheckForkName returns an error unless name has the form of a fork's.
func CheckForkName(name string) error {
	switch {
	case !forkName.MatchString(name):
		return fmt.Errorf("%q cannot name a fork: use up to 32 small letters, digits and inner hyphens, with a letter first, as in deep-pawn", name)
	case strings.HasPrefix(name, starter.BuildName("")):
		return fmt.Errorf(`%q cannot name a fork: leave out "my-", which its program gets anyway`, name)
	case takenName.MatchString(name):
		return fmt.Errorf("%q cannot name a fork: that name is reserved", name)
	}
	return nil
}

// Forks lists the learner's forks, by name.
func (c Checkout) Forks() []Engine {
	entries, _ := os.ReadDir(c.Path(WorkFolder)) // No folder, no forks.
	var forks []Engine
	for _, entry := range entries {
		if fork, err := c.fork(entry.Name()); err == nil && CheckForkName(entry.Name()) == nil {
			forks = append(forks, fork)
		}
	}
	return forks
}

func (c Checkout) fork(name string) (Engine, error) {
	e := Engine{Name: starter.BuildName(name), Fork: true, checkout: c}
	var r forkRecord
	switch err := decode(c.Path(e.Folder(), forkFile), &r); {
	case errors.Is(err, fs.ErrNotExist):
		return Engine{}, err
	case err == nil && r.Version > forkVersion:
		return Engine{}, fmt.Errorf("%s/%s is of version %d, from a newer workshop", e.Folder(), forkFile, r.Version)
	case err != nil || !slices.Contains(c.stages(), r.Stage):
		return Engine{}, fmt.Errorf(`%s/%s is damaged: it should name the stage that the fork came from, as in {"version": 1, "stage": "04-alphabeta"}`,
			e.Folder(), forkFile)
	}
	e.Stage = r.Stage
	return e, nil
}
