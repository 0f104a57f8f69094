package pages

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/course"
)

var threeStages = course.Course{
	Stages:   []*engine.Stage{{Name: "01-a"}, {Name: "02-b"}, {Name: "03-c"}},
	Core:     2,
	Variants: []*engine.Stage{{Name: "02-b/x"}},
}

var demos = map[string]string{
	`bin/02-b`: "/play?stage=02-b",
	`go run ./stages/02-b play --color black`:   "/play?color=black&stage=02-b",
	`bin/02-b search --fen "8/8 w" --depth 2`:   "/tree?depth=2&fen=8%2F8+w&stages=02-b",
	`bin/02-b search --depth=6 # takes a while`: "/compare?depth=6&stage=02-b",
	`bin/02-b search --nodes 100`:               "/play?black=02-b&white=02-b",
	`bin/02-b compare --showcase --depth 3`:     "/compare?depth=3&stage=02-b",
	`bin/workshop compare`:                      "/compare?stages=01-a%2C02-b",
	`bin/workshop compare 1 3`:                  "/compare?stages=01-a%2C02-b%2C03-c",
	`bin/workshop compare --pair 1 3`:           "/compare?stages=01-a%2C03-c",
	`bin/workshop compare b --variants`:         "/compare?stages=02-b%2C02-b%2Fx",
	`bin/workshop match 1,depth=2 3 --games 2`:  "/play?black=03-c&white=01-a",
	`bin/workshop diff 2`:                       "/diff/02-b",
	`go run ./stages/03-minimax/toygames`:       "/tree?toy=tic-tac-toe",
	`bin/workshop check 2`:                      "",
	`bin/workshop`:                              "",
	`make build`:                                "",
	`# a remark`:                                "",
}

func TestACommandLeadsToItsView(t *testing.T) {
	for line, want := range demos {
		assert.Equal(t, want, parseCommand(line).view(threeStages).URL, line)
	}
}

func FuzzDemoLinks(f *testing.F) {
	for line := range demos {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, l := range demoLinks(threeStages, []string{line}) {
			assert.True(t, strings.HasPrefix(l.URL, "/") && !strings.HasPrefix(l.URL, "//"), "%q leaves the site", l.URL)
		}
	})
}
