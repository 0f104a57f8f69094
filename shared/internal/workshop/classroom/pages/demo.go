package pages

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/course"
)

// treeDepth is the deepest search whose tree is likely to fit within the cap.
const treeDepth = 3

// A link is a place to go, and the words that lead there.
type link struct{ Text, URL string }

// demoLinks returns the live views that show what a slide's commands would.
func demoLinks(c course.Course, commands []string) (links []link) {
	for _, line := range commands {
		if l := parseCommand(line).view(c); l.URL != "" && !slices.Contains(links, l) {
			links = append(links, l)
		}
	}
	return links
}

// A commandLine is a line of a shell listing, taken apart.
type commandLine struct {
	words []string // the program, its command and their arguments
	flags url.Values
}

var shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*|\S+`)

// switches are the flags that take no value.
var switches = []string{"pair", "bonus", "variants", "showcase", "divide", "no-book"}

func parseCommand(line string) commandLine {
	command := commandLine{flags: url.Values{}}
	pending := ""
	for _, word := range shellWord.FindAllString(strings.Replace(line, "go run ", "", 1), -1) {
		flag, isFlag := strings.CutPrefix(word, "--")
		switch word = strings.Trim(word, `"'`); {
		case strings.HasPrefix(word, "#") || word == "$":
		case isFlag && slices.Contains(switches, flag):
			command.flags.Set(flag, "on")
		case isFlag && strings.Contains(flag, "="):
			name, value, _ := strings.Cut(flag, "=")
			command.flags.Set(name, value)
		case isFlag:
			pending = flag
		case pending != "":
			command.flags.Set(pending, word)
			pending = ""
		default:
			command.words = append(command.words, word)
		}
	}
	return command
}

// view returns the link that stands for the command, or the zero link if none does.
func (l commandLine) view(c course.Course) link {
	if len(l.words) == 0 {
		return link{}
	}
	program, verb := path.Base(l.words[0]), "play"
	if len(l.words) > 1 {
		verb = l.words[1]
	}
	if program == "toygames" {
		return link{"Step through the toy games", "/tree?toy=tic-tac-toe"}
	}
	if program == "workshop" && len(l.words) > 1 {
		return l.workshopView(c, verb)
	}
	stage, err := c.Find(program)
	if err != nil {
		return link{}
	}

	depth, _ := strconv.Atoi(l.flags.Get("depth"))
	switch {
	case verb == "play":
		return l.link("Play "+stage.Name, "/play", "stage", stage.Name)
	case verb == "search" && depth == 0:
		return l.link("Watch "+stage.Name+" think", "/play", "white", stage.Name, "black", stage.Name)
	case verb == "search" && depth <= treeDepth:
		return l.link("Step through "+stage.Name, "/tree", "stages", stage.Name)
	case verb == "search" || verb == "compare" || verb == "bench":
		return l.link("Race "+stage.Name, "/compare", "stage", stage.Name)
	case verb == "perft":
		return l.link("See the bitboards", "/inside", "view", "bitboards")
	}
	return link{}
}

func (l commandLine) workshopView(c course.Course, verb string) link {
	var named []*engine.Stage
	for _, word := range l.words[2:] {
		name, _, _ := strings.Cut(word, ",") // A player in a match may have options.
		if stage, err := c.Find(name); err == nil {
			named = append(named, stage)
		}
	}
	switch {
	case verb == "match" && len(named) == 2:
		return l.link("Watch a game", "/play", "white", named[0].Name, "black", named[1].Name)
	case verb == "diff" && len(named) > 0:
		return link{"See the diff", "/diff/" + named[len(named)-1].Name}
	case verb != "compare":
		return link{}
	case len(named) == 1 && !l.flags.Has("variants"):
		return l.link("Race "+named[0].Name, "/compare", "stage", named[0].Name)
	}
	var names []string
	for _, stage := range l.compared(c, named) {
		names = append(names, stage.Name)
	}
	return l.link("Race the stages", "/compare", "stages", strings.Join(names, ","))
}

// compared returns the stages that "workshop compare" sets side by side.
func (l commandLine) compared(c course.Course, named []*engine.Stage) []*engine.Stage {
	switch len(named) {
	case 0:
		return c.Stages[:c.Core]
	case 1:
		for _, variant := range c.Variants {
			if strings.HasPrefix(variant.Name, named[0].Name+"/") {
				named = append(named, variant)
			}
		}
		return named
	}
	from, to := slices.Index(c.Stages, named[0]), slices.Index(c.Stages, named[1])
	if l.flags.Has("pair") || from < 0 || to < from {
		return named
	}
	return c.Stages[from : to+1]
}

// link leads to a view, with the given names and values and the command's own flags.
func (l commandLine) link(text, view string, pairs ...string) link {
	query := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		query.Set(pair[0], pair[1])
	}
	for _, name := range []string{"fen", "moves", "depth", "color", "threads"} {
		if l.flags.Has(name) {
			query.Set(name, l.flags.Get(name))
		}
	}
	if l.flags.Has("depth") && view != "/inside" {
		text += ", depth " + l.flags.Get("depth")
	}
	return link{text, view + "?" + query.Encode()}
}
